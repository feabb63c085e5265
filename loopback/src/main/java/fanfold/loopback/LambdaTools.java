package fanfold.loopback;

import static java.util.Objects.requireNonNullElse;

import fanfold.core.internal.program.SearchPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Hides this machine's interpreters from a user's program, since Lambda does not have them. */
final class LambdaTools {
  private static final Pattern INTERPRETER =
      Pattern.compile(
          "(python|pypy|node|nodejs|deno|bun|ruby|perl|php|lua|luajit|Rscript|julia|tclsh|dotnet)[\\d.]*");

  /**
   * A shell script for a private mount namespace. It mounts /dev/null over each file before {@code
   * --}, and runs the command after it.
   */
  private static final String COVER =
      "while [ \"$1\" != -- ]; do mount --bind /dev/null \"$1\" || exit; shift; done; shift; exec \"$@\"";

  private static @Nullable List<String> prefix;

  private LambdaTools() {}

  /**
   * Fills a new folder with links to only those programs that Lambda has, and returns it as a PATH.
   */
  static String searchPathIn(Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "bin");
    String path =
        String.join(
            File.pathSeparator,
            Path.of(System.getProperty("java.home"), "bin").toString(),
            "/usr/bin",
            "/bin");
    for (String name : SearchPath.ON_LAMBDA) {
      Optional<Path> tool = SearchPath.find(name, path);
      if (tool.isPresent()) {
        Files.createSymbolicLink(folder.resolve(name), tool.get());
      }
    }
    return folder.toString();
  }

  /**
   * The start of a command line whose program cannot reach those interpreters by their full paths
   * either. It is empty where the system allows a user no namespaces.
   */
  static synchronized List<String> hidingInterpreters() {
    if (prefix == null) {
      prefix =
          SearchPath.find("unshare", SearchPath.own())
              .map(LambdaTools::prefixWith)
              .filter(LambdaTools::works)
              .orElse(List.of());
    }
    return prefix;
  }

  private static List<String> prefixWith(Path unshare) {
    List<String> words =
        new ArrayList<>(
            List.of(
                unshare.toString(),
                "--map-root-user",
                "--mount",
                "/bin/sh",
                "-c",
                COVER.replace(
                    "mount",
                    SearchPath.find("mount", "/usr/bin:/bin").map(Path::toString).orElse("mount")),
                "sh"));
    SearchPath.foldersOf("/usr/bin:/usr/local/bin:" + SearchPath.own())
        .flatMap(folder -> Stream.of(requireNonNullElse(folder.listFiles(), new File[0])))
        .filter(file -> INTERPRETER.matcher(file.getName()).matches() && file.isFile())
        .map(file -> Uncheck.get(file::getCanonicalFile))
        .filter(file -> INTERPRETER.matcher(file.getName()).matches())
        .distinct()
        .forEach(file -> words.add(file.toString()));
    words.add("--");
    return List.copyOf(words);
  }

  private static boolean works(List<String> words) {
    try {
      return new ProcessBuilder(Stream.concat(words.stream(), Stream.of("true")).toList())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start()
              .onExit()
              .join()
              .exitValue()
          == 0;
    } catch (IOException _) {
      return false;
    }
  }
}
