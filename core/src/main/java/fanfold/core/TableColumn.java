package fanfold.core;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Reads one column of numbers from a table that a spreadsheet saved. */
final class TableColumn {
  private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');
  private static final int MOST_LINES_ABOVE = 50;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final Pattern MAY_BE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  private final String file;
  private final String heading;

  TableColumn(String file, String heading) {
    this.file = file;
    this.heading = heading;
  }

  double[] readFrom(String text) {
    List<String> top = text.lines().limit(MOST_LINES_ABOVE).toList();
    for (int line = 0; line < top.size(); line++) {
      for (char separator : SEPARATORS) {
        List<String> cells =
            Stream.of(top.get(line).split(Pattern.quote("" + separator), -1))
                .map(TableColumn::normalised)
                .toList();
        int column = cells.indexOf(normalised(heading));
        if (column != cells.lastIndexOf(normalised(heading))) {
          throw new BadInput(file + " has two columns headed " + BadInput.quote(heading));
        } else if (column >= 0) {
          return numbers(
              text.lines().skip(line + 1L).collect(joining("\n")),
              line + 1,
              separator,
              column,
              cells.size());
        }
      }
    }
    throw new BadInput(file + " has no column headed " + BadInput.quote(heading));
  }

  private double[] numbers(String rows, int linesAbove, char separator, int column, int width) {
    DoubleStream.Builder numbers = DoubleStream.builder();
    int row = linesAbove;
    try (MappingIterator<String[]> table =
        new CsvMapper()
            .readerFor(String[].class)
            .with(CsvReadFeature.WRAP_AS_ARRAY)
            .with(CsvSchema.emptySchema().withColumnSeparator(separator))
            .readValues(rows)) {
      while (table.hasNext()) {
        String[] cells = table.next();
        row++;
        if (!Stream.of(cells).skip(width).allMatch(String::isBlank)) {
          throw new BadInput(file + ", row " + row + " has more cells than there are headings");
        } else if (!Stream.of(cells).allMatch(String::isBlank)) {
          numbers.add(number(column < cells.length ? cells[column].strip() : "", row));
        }
      }
    } catch (JacksonException e) {
      throw new BadInput(
          file + " is not a table after row " + row + ": " + e.getOriginalMessage(), e);
    }
    double[] all = numbers.build().toArray();
    if (all.length == 0) {
      throw new BadInput(file + " has no numbers under " + BadInput.quote(heading));
    }
    return all;
  }

  private double number(String cell, int row) {
    String withPoint = cell.replace(',', '.');
    boolean ambiguous = MAY_BE_THOUSANDS.matcher(cell).matches();
    if (ambiguous || !NUMBER.matcher(withPoint).matches()) {
      throw new BadInput(
          "%s, row %s: %s under %s %s"
              .formatted(
                  file,
                  row,
                  BadInput.quote(cell),
                  BadInput.quote(heading),
                  ambiguous
                      ? "may have a decimal comma or a thousands separator; save it with neither"
                      : "is not a plain number"));
    }
    return Double.parseDouble(withPoint);
  }

  private static String normalised(String cell) {
    return cell.replace("\"", "").replaceAll("[\\h_-]+", " ").strip().toLowerCase(Locale.ROOT);
  }
}
