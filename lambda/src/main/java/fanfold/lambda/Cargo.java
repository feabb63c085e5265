package fanfold.lambda;

import fanfold.core.BadInput;
import fanfold.core.Catalog;
import fanfold.core.OwnJar;
import fanfold.core.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A user's jar as the function's jar carries it: whole, in one entry, and off the class path. */
public final class Cargo {
  private static final String ENTRY = "/own-simulations.jar";

  private Cargo() {}

  /** For {@code scripts/deploy}: takes the function's jar, and then the user's if there is one. */
  public static void main(String[] args) throws IOException {
    try {
      Optional<Path> own = List.of(args).stream().skip(1).findFirst().map(Path::of);
      System.err.println("deploy: " + stow(Path.of(args[0]), own));
    } catch (BadInput e) {
      System.err.println("deploy: " + e.getMessage());
      System.exit(2);
    }
  }

  /**
   * Makes the function's jar carry just this jar, or none, and says what it now holds.
   *
   * @throws BadInput if the function could not load the jar, in which case nothing changes
   */
  public static String stow(Path function, Optional<Path> own) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(function)) {
      if (own.isEmpty()) {
        Files.deleteIfExists(entries.getPath(ENTRY));
        return "the function will hold Fanfold's simulations only. A jar that was deployed before"
            + " is taken out; to keep it, add --jar FILE.";
      }
      OwnJar jar = OwnJar.open(own.get());
      Files.write(entries.getPath(ENTRY), Files.readAllBytes(jar.copy()));
      return "the function will hold Fanfold's simulations and, in place of any earlier jar, %s (%s)."
          .formatted(
              own.get(),
              String.join(", ", jar.simulations().stream().map(Simulation::name).toList()));
    }
  }

  /** Every simulation of the function that this code runs in. */
  static Catalog catalog() {
    try (InputStream jar = Cargo.class.getResourceAsStream(ENTRY)) {
      return jar == null ? Catalog.installed() : OwnJar.read("the deployed jar", jar).catalog();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
