package fanfold.client.internal.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes rows of numbers and text as CSV. */
public final class Csv {
  private static final CsvMapper MAPPER =
      CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();

  private static final Pattern FORMULA_START = Pattern.compile("\\s*[-+=@]");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*\\.?\\d+");

  private Csv() {}

  /**
   * Text is made printable. What a spreadsheet would take for a formula gets an apostrophe before
   * it.
   */
  public static String of(List<? extends List<?>> rows) {
    return MAPPER.writeValueAsString(
        rows.stream().map(row -> row.stream().map(Csv::cell).toList()).toList());
  }

  private static String cell(Object value) {
    if (value instanceof Double real) {
      return Double.isFinite(real)
          ? BigDecimal.valueOf(real).stripTrailingZeros().toPlainString()
          : "";
    }
    String text = Format.printable(value.toString());
    boolean formula = FORMULA_START.matcher(text).lookingAt() && !NUMBER.matcher(text).matches();
    return formula ? "'" + text : text;
  }
}
