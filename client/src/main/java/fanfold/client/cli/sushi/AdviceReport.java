package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Shows the ranked moves of a position, and what they assume. */
final class AdviceReport {
  private AdviceReport() {}

  static Report of(VisiblePosition position, PickRanking ranking, long games) {
    List<PickRanking.Pick> picks = ranking.bestFirst();
    Report report =
        new Report(SushiText.title(position.rules()) + ": take " + picks.getFirst().name())
            .add(table(ranking));
    List<String> close = ranking.tooCloseToCall();
    if (close.size() > 1 && !ranking.solved()) {
      report.say("Too close to call: " + String.join(", ", close) + ".");
    }
    return report
        .say(assumed(position))
        .say(method(position, ranking, games) + " Par is " + SushiText.par(position.rules()) + ".")
        .add(
            new Chart.Intervals(
                "Chance of winning the game",
                "%",
                100,
                picks.stream().map(pick -> new Chart.Bar(pick.name(), pick.chance())).toList()))
        .put("games", games)
        .put("best", picks.getFirst().card())
        .put("solved", ranking.solved())
        .put("picks", picks);
  }

  static Section table(PickRanking ranking) {
    return new Section.Table(
        List.of(
            "pick",
            "win chance",
            ranking.solved() ? "how often to play it" : "95% interval",
            "points now",
            "lead this round"),
        ranking.bestFirst().stream().map(AdviceReport::row).toList());
  }

  private static List<String> row(PickRanking.Pick pick) {
    Double share = pick.share();
    return List.of(
        pick.name(),
        Format.percent(pick.winChance(), 1),
        share != null
            ? Format.percent(share, 0)
            : Format.percent(pick.low(), 1) + " to " + Format.percent(pick.high(), 1),
        Integer.toString(pick.pointsNow()),
        String.format(Locale.ROOT, "%+.1f", pick.lead().mean()));
  }

  private static String assumed(VisiblePosition position) {
    Rules rules = position.rules();
    StringBuilder text =
        new StringBuilder(
            "This assumes round %s of %s, pick %s of %s, and:"
                .formatted(
                    position.round(), rules.rounds(), position.turn() + 1, rules.handSize()));
    for (int seat = 0; seat < rules.players(); seat++) {
      boolean nothingYet = position.round() == 1 && position.turn() == 0;
      text.append(
          "\n  %s: %s points; table %s; hand %s"
              .formatted(
                  seat == 0 ? "you" : "rival " + seat,
                  position.scores().get(seat),
                  nothingYet ? "empty" : listOf(position.tables().get(seat)),
                  listOf(position.hands().get(seat))));
    }
    return text.toString();
  }

  private static String listOf(Optional<List<Card>> cards) {
    return cards.map(SushiText::of).orElse("unknown");
  }

  private static String method(VisiblePosition position, PickRanking ranking, long games) {
    if (!ranking.solved()) {
      return "Each pick was played to the end of the game %s, with unknown cards dealt at random and everyone playing as regular."
          .formatted(Format.count(games, "time"));
    }
    return "The rest of the round is solved exactly. A pick that should never be played shows its chance against the best reply."
        + (position.round() < position.rules().rounds()
            ? " The later rounds are estimated from the lead."
            : "");
  }
}
