package fanfold.client.cli.options;

import fanfold.core.BadInput;
import fanfold.core.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Optional;

/** Reads the small text files that users bring. */
public final class UserFile {
  private static final int MAX_BYTES = 64 * 1024;

  private UserFile() {}

  /**
   * The file's text without a byte order mark, or empty if there is no file of this name.
   *
   * @throws BadInput if it is too large or unreadable
   */
  public static Optional<String> read(String name) {
    File file = new File(name);
    if (!file.exists() || file.isDirectory()) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file.toPath())) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new BadInput(name + " is larger than the limit of 64 KiB");
      }
      return Optional.of(SavedText.of(bytes));
    } catch (IOException e) {
      throw new BadInput("cannot read " + name + ": " + e, e);
    }
  }
}
