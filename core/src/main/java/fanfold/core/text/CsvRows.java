package fanfold.core.text;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.CharSequenceReader;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.ObjectReader;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * Parts a text into rows and cells. Quotes are honoured, also over line ends. In a line where they
 * do not enclose whole cells, they are ordinary characters.
 */
public final class CsvRows {
  private static final ObjectReader CSV = new CsvMapper().reader().with(CsvReadFeature.TRIM_SPACES);

  private final String text;
  private final CsvSchema schema;
  private @Nullable JsonParser parser;
  private int start;
  private int line = 1;

  /** The text's lines end with a line feed alone. */
  public CsvRows(String text, char separator) {
    this.text = text;
    schema = CsvSchema.emptySchema().withColumnSeparator(separator);
  }

  /** Goes back or forward, so that this row is the next. */
  public CsvRows at(Row row) {
    start = row.start();
    line = row.line();
    parser = null;
    return this;
  }

  public boolean hasNext() {
    return start < text.length();
  }

  public Row next() {
    if (parser == null) {
      parser = CSV.with(schema).createParser(new CharSequenceReader(text, start));
    }
    try {
      return rowOf(parser);
    } catch (JacksonException strayQuote) {
      return nextLine();
    }
  }

  /** The rows that start above this line. */
  public List<Row> until(int end) {
    List<Row> rows = new ArrayList<>();
    while (hasNext() && line < end) {
      rows.add(next());
    }
    return rows;
  }

  /** The next line alone, with its quotes as ordinary characters. */
  Row nextLine() {
    parser = null;
    String alone = text.substring(start, endOfLine(start));
    try (JsonParser unquoted = CSV.with(schema.withoutQuoteChar()).createParser(alone)) {
      return rowOf(unquoted);
    }
  }

  /** The further lines of a row, each read alone. They are rows if a stray quote took them in. */
  public List<Row> linesWithin(Row row) {
    if (endOfLine(row.start()) == row.end()) {
      return List.of();
    }
    CsvRows again = new CsvRows(text, schema.getColumnSeparator()).at(row);
    List<Row> lines = new ArrayList<>();
    again.nextLine();
    while (again.start < row.end()) {
      lines.add(again.nextLine());
    }
    return lines;
  }

  private Row rowOf(JsonParser csv) {
    List<String> cells = new ArrayList<>();
    int end = endOfLine(start);
    int lines = 1;
    csv.nextToken();
    while (csv.nextToken() == JsonToken.VALUE_STRING) {
      String cell = csv.getString();
      for (int at = cell.indexOf('\n'); at >= 0; at = cell.indexOf('\n', at + 1)) {
        end = endOfLine(end + 1);
        lines++;
      }
      cells.add(cell.strip());
    }
    Row row = new Row(line, text, start, end, cells);
    start = end + 1;
    line += lines;
    return row;
  }

  private int endOfLine(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }
}
