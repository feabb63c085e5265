package fanfold.client.cli.dice;

import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.core.Moments;
import fanfold.games.dice.Condition;
import fanfold.games.dice.Question;
import fanfold.games.dice.Roll;
import java.util.List;
import java.util.stream.Stream;

/** A question's exact answer, and beside it how often it held in the games that were played. */
final class OddsReport {
  private OddsReport() {}

  static Report of(Roll roll, Condition event, int rolls, Question question, Moments held) {
    List<Odds> odds =
        (rolls == 1 ? List.of(question) : kinOf(question))
            .stream().map(each -> Odds.of(each, each.chance(roll, event, rolls))).toList();
    Odds asked = odds.getFirst();
    double exact = asked.exact().doubleValue();
    Estimate estimate = Estimate.ofShare(held);
    return new Report(
            "Rolling %s on %s in %s".formatted(event, roll.text(), Format.count(rolls, "roll")))
        .say("One roll gives it with a chance of " + Odds.percent(roll.chanceOf(event)) + ".")
        .add(
            new Section.Table(
                List.of("", "exact chance", "odds"), odds.stream().map(Odds::row).toList()))
        .say(
            "Simulated, %s: %s of %s, or %s (95%% interval %s)."
                .formatted(
                    asked.question(),
                    Format.count(held.sum().longValueExact()),
                    Format.count(held.count(), "game"),
                    Format.percent(estimate),
                    Format.percentInterval(estimate)))
        .add(
            new Chart.Intervals(
                "The chance of " + asked.question(),
                "%",
                100,
                List.of(
                    new Chart.Bar("exact", Estimate.exactly(exact)),
                    new Chart.Bar("simulated", estimate))))
        .put("exact", asked.exact())
        .put("estimate", estimate.mean())
        .put("low", estimate.low())
        .put("high", estimate.high())
        .put("games", held.count())
        .put("odds", odds);
  }

  /** The question, and then those that people take it for. */
  private static List<Question> kinOf(Question question) {
    if (!(question instanceof Question.Times(Condition count)) || count.spans().size() > 1) {
      return List.of(question);
    }
    Condition.Span span = count.spans().getFirst();
    int bound = count.equals(Condition.atLeast(span.low())) ? span.low() : span.high();
    return Stream.of(
            count, Condition.exactly(bound), Condition.atMost(bound), Condition.atLeast(bound))
        .distinct()
        .<Question>map(Question.Times::new)
        .toList();
  }
}
