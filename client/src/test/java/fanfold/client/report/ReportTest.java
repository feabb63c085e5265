package fanfold.client.report;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Estimate;
import fanfold.core.Moments;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void usersTextStaysTextInThePage() {
    String typed = "</script><img src=x onerror=alert(1)> 100%s";
    String page =
        new Report(typed)
            .say(typed)
            .add(new Section.Table(List.of(typed), List.of(List.of(typed))))
            .add(
                new Chart.Intervals(
                    typed, typed, 1, List.of(new Chart.Bar(typed, new Estimate(1, 0, 2)))))
            .toHtml();
    assertThat(page).doesNotContain("<img src=x").contains("&lt;img src=x", "\\u003cimg src=x");
    assertThat(page).doesNotContainPattern("<(script|link)[^>]* (src|href)=");
  }

  @Test
  void controlCharactersReachNeitherThePageNorItsCharts() {
    String typed = "<<\033\0\r\177\u009b\u202e>>";
    String page =
        new Report(typed)
            .say(typed)
            .add(new Section.Card(typed, List.of(new Section.Drawing(typed))))
            .add(new Section.Table(List.of(typed), List.of(List.of(typed))))
            .add(new Chart.Plot(typed, typed, typed, List.of(typed), List.of(), false))
            .toHtml();

    String own = page.substring(0, page.indexOf("\n<script>"));
    assertThat(Format.printable(own)).isEqualTo(own);
    assertThat(own)
        .doesNotContainIgnoringCase("\\u001b")
        .contains("\"labels\":[\"\\u003c\\u003c" + "\uFFFD".repeat(6) + ">>\"]");
  }

  @Test
  void numbersAreSetFlushRight() {
    Section table =
        new Section.Table(
            List.of("card", "n"), List.of(List.of("eel", "-3"), List.of("sashimi", "1,000")));
    assertThat(new Report("Title").add(table).toText())
        .isEqualTo(
            """
            Title

            card         n
            eel         -3
            sashimi  1,000
            """);
  }

  @Test
  void aNarrowIntervalGetsTheDecimalsThatItNeeds() {
    assertThat(Format.percentInterval(new Estimate(0.5, 0.49, 0.51))).isEqualTo("49.00% to 51.00%");
    assertThat(Format.percentInterval(new Estimate(0.5, 0.49998, 0.50002)))
        .isEqualTo("49.998% to 50.002%");
    assertThat(Format.within(1e15 + 0.5, 0.25)).isNotEqualTo(Format.within(1e15, 0.25));
  }

  @Test
  void theTimelineCutsTheNightBeforeAResumeShort() {
    CallTimeline log = new CallTimeline();
    log.accept(new CallRecord(5_000, 2_000, 1, CallRecord.Ending.ANSWERED, false, true, "a"));
    log.accept(new CallRecord(86_400_000, 1_000, 0, CallRecord.Ending.THROTTLED, false, false, ""));
    assertThat(log.timeline().spans())
        .containsExactly(new Chart.Span(0, 2, "cold start"), new Chart.Span(32, 33, "throttled"));
  }

  @Test
  void theTimelineOfAHugeRunIsAnEvenSample() {
    CallTimeline log = new CallTimeline();
    for (int second = 0; second < 100_000; second++) {
      log.accept(
          new CallRecord(1000L * second, 5, 1, CallRecord.Ending.ANSWERED, false, false, "a"));
    }
    assertThat(log.timeline().title()).isEqualTo("Timeline of the 100,000 calls, showing one in 8");
    assertThat(log.timeline().spans()).hasSize(12_500).allMatch(span -> span.start() % 8 == 0);
  }

  @Test
  void gridsStandSideBySideWhileTheyFitEightyColumns() {
    List<TextGrid.Cell> cells = List.of(new TextGrid.Cell("x", "31"), new TextGrid.Cell("y", ""));
    TextGrid wide = new TextGrid("w".repeat(69), List.of("A"), List.of("1", "2"), cells);
    TextGrid tall = new TextGrid("tall", List.of("A", "B"), List.of("1"), cells);

    assertThat(TextGrid.layOut(List.of(tall, tall, wide), false).lines())
        .containsExactly(
            "tall    tall",
            "    1       1",
            "A   x   A   x",
            "B   y   B   y",
            "",
            wide.name(),
            "    1  2",
            "A   x  y");
    assertThat(TextGrid.layOut(List.of(tall, wide), false)).startsWith("tall    www");
  }

  @Test
  void aHistogramHasBarsOfCharactersOnlyInTheTerminal() {
    List<Chart.Bin> bins = List.of(new Chart.Bin("1", 2, 30), new Chart.Bin("2", 4, 1));
    Report report = new Report("").add(new Chart.Histogram("", "face", bins));

    assertThat(report.toText()).contains("30  ##|" + "#".repeat(28) + "\n", "1  #...|\n");
    assertThat(report.toHtml()).contains(">4.00</td>").doesNotContain("#...|");
  }

  @Test
  void countsAndDifferencesReadWellForASingleGame() {
    assertThat(Format.count(1, "game")).isEqualTo("1 game");
    assertThat(Format.count(1000L, "game")).isEqualTo("1,000 games");
    assertThat(Format.difference(Estimate.ofMean(Moments.of(-3, 1))))
        .isEqualTo("-3.00 (too few to tell)");
    assertThat(Format.difference(new Estimate(0, 0, 0))).isEqualTo("+0.00 (+0.00 to +0.00)");
  }
}
