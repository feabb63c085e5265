package fanfold.client.report;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import fanfold.client.internal.text.Format;
import fanfold.core.text.SavedText;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as one page that opens offline: its styles, scripts and data are all in it. */
final class Html {
  private Html() {}

  static String of(String title, List<Section> sections) {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%1$s</title>
        <style>%2$s</style>
        </head>
        <body>
        <h1>%1$s</h1>
        %3$s
        <script>%4$s</script>
        <script>%5$s</script>
        </body>
        </html>
        """
        .formatted(
            Format.printable(escapeHtml4(title)),
            resource("report.css"),
            Format.printable(cardsFirst(sections).map(Html::of).collect(joining("\n"))),
            resource("echarts.min.js"),
            resource("report.js"));
  }

  /** Puts the cards, such as a cheat sheet, first, so that a phone shows them without scrolling. */
  private static Stream<Section> cardsFirst(List<Section> sections) {
    return sections.stream().sorted(Comparator.comparing(each -> !(each instanceof Section.Card)));
  }

  private static String of(Section section) {
    return switch (section) {
      case Section.Text paragraph -> "<p>" + escapeHtml4(paragraph.text()) + "</p>";
      case Section.Drawing drawing -> "<pre>" + escapeHtml4(drawing.text()) + "</pre>";
      case Section.Table table -> table(table);
      case Section.Card card ->
          card.parts().stream()
              .map(Html::of)
              .collect(
                  joining(
                      "\n",
                      "<section class=\"card\"><h2>" + escapeHtml4(card.title()) + "</h2>",
                      "</section>"));
      case Chart.Histogram histogram ->
          figure(histogram) + table(HistogramTable.of(histogram, false));
      case Chart chart -> figure(chart);
    };
  }

  private static String figure(Chart chart) {
    return """
        <figure><figcaption>%2$s</figcaption><div></div>
        <script type="application/json" data-chart="%1$s">%3$s</script></figure>"""
        .formatted(
            chart.getClass().getSimpleName(), escapeHtml4(chart.title()), Json.forScript(chart));
  }

  private static String table(Section.Table table) {
    List<String> classes =
        IntStream.range(0, table.headings().size())
            .mapToObj(column -> table.isNumeric(column) ? " class=\"number\"" : "")
            .toList();
    return table.rows().stream()
        .map(cells -> row("td", classes, cells))
        .collect(
            joining(
                "\n",
                "<div class=\"table\"><table>" + row("th", classes, table.headings()),
                "</table></div>"));
  }

  private static String row(String tag, List<String> classes, List<String> cells) {
    return IntStream.range(0, cells.size())
        .mapToObj(
            i -> "<%1$s%2$s>%3$s</%1$s>".formatted(tag, classes.get(i), escapeHtml4(cells.get(i))))
        .collect(joining("", "<tr>", "</tr>"));
  }

  private static String resource(String name) {
    return SavedText.ofResource(Html.class, name);
  }
}
