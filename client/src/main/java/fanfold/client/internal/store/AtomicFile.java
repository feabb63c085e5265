package fanfold.client.internal.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Replaces a file in one step, so that a crash leaves its old content or its new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Fills a new file. */
  interface Content {
    void writeTo(Path draft) throws IOException;
  }

  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, draft -> Files.write(draft, bytes));
  }

  static void write(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
    try {
      content.writeTo(draft);
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
