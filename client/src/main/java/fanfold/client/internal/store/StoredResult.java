package fanfold.client.internal.store;

import fanfold.core.internal.Wire;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The result in a run folder: a study's outcome, a command's report in three forms, or both. A run
 * has finished once any of these files is there. Saving it again only adds those that are missing.
 */
public record StoredResult(RunFolder folder) {
  public static final String PAGE = "report.html";

  /** What a program reads of a finished run. */
  public static final String OUTCOME = "study-result.json";

  private static final String JSON = "result.json";
  private static final String TEXT = "result.txt";
  private static final List<String> REPORT = List.of(JSON, TEXT, PAGE);
  private static final List<String> ALL = List.of(JSON, TEXT, PAGE, OUTCOME);
  private static final Pattern FINGERPRINT =
      Pattern.compile("(?:\"fingerprint\" : \"|, fingerprint )(\\p{XDigit}{16})");

  public boolean exists() {
    return ALL.stream().anyMatch(folder::has);
  }

  /** A command may have more to play after its study, but nothing after its report. */
  boolean hasReport() {
    return REPORT.stream().anyMatch(folder::has);
  }

  /** Whether the report's JSON is there. It is saved last, so the report is then complete. */
  public boolean hasLastFile() {
    return folder.has(JSON);
  }

  /** The files that are there but cannot be read. */
  public List<String> damaged() {
    return ALL.stream().filter(name -> folder.has(name) && intact(name).isEmpty()).toList();
  }

  public Optional<String> outcome() {
    return intact(OUTCOME);
  }

  /** What the command printed. Folders of format 1 lack it. */
  public Optional<String> text() {
    return intact(TEXT);
  }

  public Optional<String> page() {
    return intact(PAGE);
  }

  /** The JSON as a resume prints it: from the folder where it is now, and with no calls. */
  public Optional<String> json() {
    return intact(JSON)
        .flatMap(StoredResult::parse)
        .map(
            result -> {
              result.put("folder", folder.path().toString());
              if (result.get("calls") instanceof ObjectNode calls) {
                List.copyOf(calls.propertyNames()).forEach(count -> calls.put(count, 0));
              }
              return JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(result)
                  + "\n";
            });
  }

  /** The fingerprint that the stored report gives. */
  public Optional<String> fingerprint() {
    return REPORT.stream()
        .flatMap(name -> intact(name).stream())
        .flatMap(form -> FINGERPRINT.matcher(form).results())
        .map(match -> match.group(1))
        .findFirst();
  }

  public void saveOutcome(String json, Map<String, String> attached) throws IOException {
    save(!exists(), attached);
    folder.save(OUTCOME, json);
  }

  public void saveReport(String text, String page, String json, Map<String, String> attached)
      throws IOException {
    save(!hasReport(), attached);
    folder.save(TEXT, text);
    folder.save(PAGE, page);
    folder.save(JSON, json);
  }

  /** Makes the run unfinished again, and keeps its result under other names. */
  void setAside() throws IOException {
    folder.setAside(ALL);
  }

  /**
   * Saves the files. For a new result, existing files with other content are from an earlier one,
   * and are set aside first.
   */
  private void save(boolean isNew, Map<String, String> attached) throws IOException {
    if (isNew) {
      folder.setAside(
          attached.entrySet().stream()
              .filter(file -> !folder.read(file.getKey()).equals(Optional.of(file.getValue())))
              .map(Map.Entry::getKey)
              .toList());
    }
    for (Map.Entry<String, String> file : attached.entrySet()) {
      folder.save(file.getKey(), file.getValue());
    }
  }

  private Optional<String> intact(String name) {
    return folder
        .read(name)
        .filter(
            content ->
                switch (name) {
                  case TEXT -> content.endsWith("\n");
                  case PAGE -> content.contains("<h1>") && content.strip().endsWith("</html>");
                  default -> parse(content).isPresent();
                });
  }

  private static Optional<ObjectNode> parse(String json) {
    try {
      // Decimals keep every digit that was stored.
      return Wire.mapperForExactSums()
                  .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                  .build()
                  .readTree(json)
              instanceof ObjectNode object
          ? Optional.of(object)
          : Optional.empty();
    } catch (JacksonException _) {
      return Optional.empty();
    }
  }
}
