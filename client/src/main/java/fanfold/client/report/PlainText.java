package fanfold.client.report;

import static java.util.stream.Collectors.joining;

import fanfold.client.internal.text.Format;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report for the terminal. */
final class PlainText {
  private PlainText() {}

  static String of(String title, List<Section> sections, boolean colour) {
    return Stream.concat(
            Stream.of(Format.printable(title)), sections.stream().flatMap(each -> of(each, colour)))
        .collect(joining("\n\n", "", "\n"));
  }

  private static Stream<String> of(Section section, boolean colour) {
    return switch (section) {
      case Section.Text paragraph -> Stream.of(Format.printable(paragraph.text()));
      case Section.Drawing drawing -> Stream.of(Format.printable(drawing.text()));
      case Chart.Chances chances ->
          Stream.of(chances.title() + "\n" + table(HistogramTable.of(chances)));
      case Chart.Square square ->
          Stream.of(
              table(
                      new Section.Table(
                          square.rows().getFirst(), square.rows().subList(1, square.rows().size())))
                  .indent(3)
                  .stripTrailing());
      case Section.Table table -> Stream.of(table(table));
      case Chart.Heat heat -> Stream.of(new HeatText(heat).text(colour));
      case Chart.Histogram histogram -> Stream.of(table(HistogramTable.of(histogram, true)));
      case Section.Card card -> Stream.of(of(card.title(), card.parts(), colour).stripTrailing());
      case Chart _ -> Stream.empty();
    };
  }

  private static String table(Section.Table table) {
    List<List<String>> lines =
        Stream.concat(Stream.of(table.headings()), table.rows().stream()).toList();
    String format =
        IntStream.range(0, table.headings().size())
            .mapToObj(column -> (table.isNumeric(column) ? "%" : "%-") + width(lines, column) + "s")
            .collect(joining("  "));
    return lines.stream()
        .map(
            cells ->
                Format.printable(format.formatted(cells.toArray()))
                    .replace('\n', ' ')
                    .stripTrailing())
        .collect(joining("\n"));
  }

  private static int width(List<List<String>> lines, int column) {
    return lines.stream().mapToInt(cells -> cells.get(column).length()).reduce(1, Math::max);
  }
}
