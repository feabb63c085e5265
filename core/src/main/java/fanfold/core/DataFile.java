package fanfold.core;

import fanfold.core.internal.SavedText;
import java.nio.ByteBuffer;

/**
 * A file that a user gave as a {@linkplain Parameter#file parameter}.
 *
 * <p>Instances are immutable and thread-safe.
 */
public final class DataFile {
  private final String name;
  private final byte[] bytes;

  DataFile(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** The file's content, which cannot be changed. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
  }

  /** The content as text, from UTF-8 or from the UTF-16 that spreadsheets save. */
  public String text() {
    return SavedText.of(bytes);
  }

  /**
   * The numbers of a table's column, whose heading may be in any letter case. The cells may be
   * separated by commas, semicolons, tabs or bars. Lines above the headings and blank rows are
   * passed over.
   *
   * @throws BadInput if there is no such heading, or a cell under it is not a number
   */
  public double[] column(String heading) {
    return new TableColumn(name, heading).readFrom(text());
  }
}
