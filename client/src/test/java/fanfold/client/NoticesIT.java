package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every library that Fanfold ships is named in the notices, and ships with its licence files. */
class NoticesIT {
  private static final String RELEASE = System.getProperty("release");
  private static final Path ARCHIVE = Path.of("target", RELEASE + ".zip");
  private static final Path FUNCTION = Path.of("../lambda/target/fanfold-function.jar");
  private static final String NOTICES = "THIRD-PARTY-NOTICES.md";

  @Test
  void theArchiveHasANoticeForEachLibrary() throws IOException {
    try (FileSystem archive = FileSystems.newFileSystem(ARCHIVE)) {
      Path home = archive.getPath(RELEASE);
      String notices = Files.readString(home.resolve(NOTICES));
      List<Path> jars = filesIn(home.resolve("app/lib"));
      assertThat(jars).isNotEmpty();
      for (Path jar : jars) {
        if (isThirdParty(jar)) {
          assertHasNotice(jar, notices, home.resolve("licenses"));
        }
      }
      assertThat(notices).contains("`echarts`", "`zrender`");
      for (String file :
          List.of(
              "echarts/LICENSE",
              "echarts/NOTICE",
              "echarts/LICENSE-d3",
              "zrender/LICENSE",
              "slf4j-api/LICENSE.txt")) {
        assertThat(home.resolve("licenses").resolve(file)).isNotEmptyFile();
      }
    }
  }

  // The function is one merged jar. Its libraries are the jars on this class path that it copies
  // from.
  @Test
  void theFunctionHasANoticeForEachLibrary() throws IOException {
    Set<String> bundled = classesIn(FUNCTION);
    Set<String> unexplained = new HashSet<>(bundled);
    unexplained.removeIf(name -> name.startsWith("/fanfold/"));
    try (FileSystem function = FileSystems.newFileSystem(FUNCTION)) {
      String notices = Files.readString(function.getPath("META-INF", NOTICES));
      String aboutTheFunction = notices.substring(0, notices.indexOf("## Only in the client"));
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        Path jar = Path.of(entry);
        if (entry.endsWith(".jar") && isThirdParty(jar)) {
          Set<String> classes = classesIn(jar);
          if (!classes.isEmpty() && bundled.containsAll(classes)) {
            assertHasNotice(jar, aboutTheFunction, function.getPath("META-INF/licenses"));
            unexplained.removeAll(classes);
          }
        }
      }
    }
    assertThat(unexplained).as("classes from a library that has no notice").isEmpty();
  }

  private static void assertHasNotice(Path jar, String notices, Path licences) throws IOException {
    String library = jar.getFileName().toString().replaceFirst("-\\d.*", "");
    assertThat(notices.contains("`" + library + "`")).as("%s names %s", NOTICES, library).isTrue();
    try (FileSystem contents = FileSystems.newFileSystem(jar)) {
      for (Path file : filesIn(contents.getPath("/"))) {
        String name = file.getFileName().toString();
        if (name.matches(".*(LICENSE|NOTICE|COPYING).*")) {
          assertThat(Files.readAllBytes(licences.resolve(library).resolve(name)))
              .as("%s of %s", name, library)
              .isEqualTo(Files.readAllBytes(file));
        }
      }
    }
  }

  private static boolean isThirdParty(Path jar) {
    return !jar.getFileName().toString().startsWith("fanfold");
  }

  private static Set<String> classesIn(Path jar) throws IOException {
    Set<String> names = new HashSet<>();
    try (FileSystem contents = FileSystems.newFileSystem(jar)) {
      filesIn(contents.getPath("/")).forEach(file -> names.add(file.toString()));
    }
    names.removeIf(name -> !name.endsWith(".class") || name.endsWith("module-info.class"));
    return names;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }
}
