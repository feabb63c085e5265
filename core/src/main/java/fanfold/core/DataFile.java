package fanfold.core;

import fanfold.core.internal.DataStore;
import fanfold.core.internal.table.DataColumn;
import fanfold.core.text.SavedText;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A file that a user gave as a {@linkplain Parameter#file parameter}.
 *
 * <p>Instances are immutable and thread-safe.
 */
public final class DataFile {
  private final String reference;
  private final byte[] bytes;
  private final Map<String, DataColumn> columns = new ConcurrentHashMap<>();

  DataFile(String reference, byte[] bytes) {
    this.reference = reference;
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
   * separated by commas, semicolons, tabs or bars. The table decides whether decimals have a point
   * or a comma, and {@code 12%} is 0.12. Titles, units, totals and footers are passed over, and the
   * run names them.
   *
   * @throws BadInput if there is no such heading, or a cell of the data is not a number or could be
   *     read in two ways
   */
  public double[] column(String heading) {
    return columns.computeIfAbsent(heading, this::read).values();
  }

  private DataColumn read(String heading) {
    DataColumn column = DataColumn.read(DataStore.nameIn(reference), text(), heading);
    DataStore.remark(reference, column.remark());
    return column;
  }
}
