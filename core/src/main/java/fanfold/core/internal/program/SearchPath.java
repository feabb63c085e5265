package fanfold.core.internal.program;

import static java.util.Objects.requireNonNullElse;

import fanfold.core.Names;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs as a shell does. */
public final class SearchPath {
  /**
   * Programs that a script may count on in the function: the shell, Java, and the usual tools of
   * the minimal Amazon Linux 2023.
   */
  public static final List<String> ON_LAMBDA =
      Names.listedIn(
          """
      sh bash java awk gawk grep sed base64 basename cat chmod cksum comm cp cut date dd dirname echo env expr
      false head id join ln ls md5sum mkdir mktemp mv nice nohup nproc od paste printenv printf pwd readlink
      realpath rm rmdir seq sha256sum shuf sleep sort stat tac tail tee test timeout touch tr true uname uniq wc yes
      """);

  private SearchPath() {}

  /** The first executable file of this name in the folders of a PATH. */
  public static Optional<Path> find(String name, String path) {
    return foldersOf(path)
        .map(folder -> new File(folder, name))
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }

  /** This process's PATH. */
  public static String own() {
    return requireNonNullElse(System.getenv("PATH"), "");
  }

  public static Stream<File> foldersOf(String path) {
    return Stream.of(path.split(File.pathSeparator, -1)).map(File::new).filter(File::isAbsolute);
  }
}
