package fanfold.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The run folders that the releases made, and what a folder holds. */
public final class RunFolders {
  public static final Path RELEASED = Path.of("src/test/resources/run-folders");

  private RunFolders() {}

  /** Copies a released folder, such as {@code format-1/dice}, into this one. */
  public static Path copy(String name, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Path file : filesIn(RELEASED.resolve(name))) {
      Files.copy(file, folder.resolve(file.getFileName()));
    }
    return folder;
  }

  /** The bytes of each file by its name, as text that can be compared. */
  public static Map<String, String> contentOf(Path folder) throws IOException {
    Map<String, String> content = new TreeMap<>();
    for (Path file : filesIn(folder)) {
      content.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
    }
    return content;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !file.endsWith(".lock")).toList();
    }
  }
}
