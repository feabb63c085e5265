package fanfold.client.report;

import static java.util.Objects.requireNonNullElse;
import static org.apache.commons.text.StringEscapeUtils.unescapeHtml4;

import fanfold.core.BadInput;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** Reads a report back from the page of a run folder of format 1, which stored no plain text. */
public final class FormatOnePage {
  private static final Pattern PART =
      Pattern.compile(
          "<(?<tag>h1|h2|p|table)>(?<content>.*?)</\\k<tag>>"
              + "|<script type=\"application/json\" data-chart=\"(?<chart>\\w+)\">(?<data>.*?)</script>",
          Pattern.DOTALL);
  private static final Pattern ROW = Pattern.compile("<tr>(.*?)</tr>", Pattern.DOTALL);
  private static final Pattern CELL = Pattern.compile("<t[hd][^>]*>(.*?)</t[hd]>", Pattern.DOTALL);

  private FormatOnePage() {}

  /** The report, as far as the terminal shows it. */
  public static Report read(String page) {
    int scripts = page.indexOf("\n<script>");
    Matcher part = PART.matcher(scripts < 0 ? page : page.substring(0, scripts));
    if (!part.find() || !"h1".equals(part.group("tag"))) {
      throw new BadInput("the folder's report.html is damaged");
    }
    Report report = new Report(unescapeHtml4(part.group("content")));
    while (part.find()) {
      switch (requireNonNullElse(part.group("tag"), part.group("chart"))) {
        case "h2", "p" -> report.say(unescapeHtml4(part.group("content")));
        case "table" -> report.add(table(part.group("content")));
        case "Heat" ->
            report.add(JsonMapper.shared().readValue(part.group("data"), Chart.Heat.class));
        case "Histogram" -> {
          report.add(JsonMapper.shared().readValue(part.group("data"), Chart.Histogram.class));
          // The page repeats a histogram as a table.
          var _ = part.find();
        }
        default -> {}
      }
    }
    return report;
  }

  private static Section table(String html) {
    List<List<String>> rows =
        ROW.matcher(html)
            .results()
            .map(
                row ->
                    CELL.matcher(row.group(1))
                        .results()
                        .map(cell -> unescapeHtml4(cell.group(1)))
                        .toList())
            .toList();
    return new Section.Table(rows.getFirst(), rows.subList(1, rows.size()));
  }
}
