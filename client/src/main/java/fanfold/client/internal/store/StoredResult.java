package fanfold.client.internal.store;

import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The result that a finished command left in its folder.
 *
 * @param json what {@code --json} printed
 * @param page the report as a web page
 * @param text what the command printed. Folders of format 1 lack it.
 */
public record StoredResult(String json, String page, Optional<String> text) {
  public static final String PAGE = "report.html";

  /** What a program reads of a finished run. */
  public static final String STUDY = "study-result.json";

  private static final String JSON = "result.json";
  private static final String TEXT = "result.txt";

  /** Empty if the run has not finished. */
  public static Optional<StoredResult> in(RunFolder folder) throws IOException {
    Optional<String> json = folder.read(JSON);
    Optional<String> page = folder.read(PAGE);
    return json.isPresent() && page.isPresent()
        ? Optional.of(new StoredResult(json.get(), page.get(), folder.read(TEXT)))
        : Optional.empty();
  }

  /** Whether a command or a program has finished the folder's run. */
  public static boolean isIn(RunFolder folder) {
    return Stream.of(JSON, STUDY).anyMatch(name -> Files.exists(folder.path().resolve(name)));
  }

  /**
   * Marks the run as unfinished. Its result stays, under names that start with {@code earlier-}.
   */
  static void setAside(RunFolder folder) throws IOException {
    for (String name : List.of(JSON, STUDY, TEXT, PAGE)) {
      Path file = folder.path().resolve(name);
      if (Files.exists(file)) {
        Files.move(
            file, file.resolveSibling("earlier-" + name), StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  /** Saves the result last, since that marks the run as finished. */
  public void saveIn(RunFolder folder, Map<String, String> otherFiles) throws IOException {
    for (Map.Entry<String, String> file : otherFiles.entrySet()) {
      folder.save(file.getKey(), file.getValue());
    }
    folder.save(TEXT, text.orElseThrow());
    folder.save(PAGE, page);
    folder.save(JSON, json);
  }

  /** The JSON as a resume prints it: from the folder where it is now, and with no calls. */
  public String jsonOfResume(Path folder) {
    JsonMapper mapper = JsonMapper.shared();
    try {
      // Decimals keep every digit that was stored.
      ObjectNode result =
          mapper
              .readerFor(ObjectNode.class)
              .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
              .readValue(json);
      result.put("folder", folder.toString());
      if (result.get("calls") instanceof ObjectNode calls) {
        List.copyOf(calls.propertyNames()).forEach(count -> calls.put(count, 0));
      }
      return mapper.writerWithDefaultPrettyPrinter().writeValueAsString(result) + "\n";
    } catch (JacksonException e) {
      throw new BadInput(folder.resolve(JSON) + " is damaged. Delete it, and resume again", e);
    }
  }
}
