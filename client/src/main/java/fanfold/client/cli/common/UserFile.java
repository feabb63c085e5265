package fanfold.client.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.Optional;

/** Reads the small text files that users bring. */
public final class UserFile {
  private static final int MAX_BYTES = 64 * 1024;

  private UserFile() {}

  /**
   * The file's text without a byte order mark, or empty if there is no file of this name.
   *
   * @throws BadInput if it is too large, unreadable or not UTF-8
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
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return Optional.of(text.replaceFirst("^\uFEFF", ""));
    } catch (CharacterCodingException e) {
      throw new BadInput(name + " is not UTF-8 text; save it as UTF-8", e);
    } catch (IOException e) {
      throw new BadInput("cannot read " + name + ": " + e, e);
    }
  }
}
