package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Chart;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.advice.Readings;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Shows the ranked moves of a position, and what they assume. */
final class AdviceReport {
  private static final String COLUMNS =
      """
      Points now is what the pick adds to your score at once. Lead this round is how many points more \
      than the average rival you can expect from this round, with all desserts scored as they then stand.""";

  private AdviceReport() {}

  static Report of(Readings readings, PickRanking ranking, long games) {
    VisiblePosition position = readings.likeliest();
    List<PickRanking.Pick> picks = ranking.bestFirst();
    Report report =
        new Report(SushiText.title(position.rules()) + ": take " + ranking.best().name())
            .add(table(ranking));
    List<String> close = ranking.tooCloseToCall();
    if (close.size() > 1 && !ranking.solved()) {
      report.say("Too close to call: " + String.join(", ", close) + ".");
    }
    report.say(assumed(position));
    if (!readings.guesses().isEmpty()) {
      report.say("It guesses that:\n  " + String.join("\n  ", readings.guesses()));
    }
    return report
        .say(method(position, ranking, games))
        .say(COLUMNS)
        .add(
            new Chart.Intervals(
                "Chance of winning the game",
                "%",
                100,
                picks.stream().map(pick -> new Chart.Bar(pick.name(), pick.chance())).toList()))
        .put("games", games)
        .put("best", ranking.best().card())
        .put("solved", ranking.solved())
        .put("exact", ranking.exact())
        .put("guesses", readings.guesses())
        .put("picks", picks);
  }

  /** The chances alone, with how they were found. */
  static Report hint(VisiblePosition position, PickRanking ranking, long games) {
    return new Report("Your chances")
        .add(table(ranking))
        .say(method(position, ranking, games))
        .say(COLUMNS);
  }

  /** What a pick has cost, in the terms in which its chance was found. */
  static String cost(PickRanking ranking, PickRanking.Pick taken) {
    PickRanking.Pick best = ranking.best();
    if (ranking.exact()) {
      return "That was costly: perfect play had a chance of at least %s, with %s. After %s, the best reply leaves you %s."
          .formatted(
              Format.percent(best.winChance(), 0),
              ranking.bestFirst().stream()
                  .filter(pick -> !pick.worstCase())
                  .map(PickRanking.Pick::name)
                  .collect(joining(" or ")),
              taken.name(),
              Format.percent(taken.winChance(), 0));
    }
    return "That was costly: with everyone playing %s, %s wins %s (%s), and %s only %s (%s)."
        .formatted(
            ranking.solved() ? "this round by its solution and then like regular" : "like regular",
            best.name(),
            Format.percent(best.winChance(), 1),
            interval(best),
            taken.name(),
            Format.percent(taken.winChance(), 1),
            interval(taken));
  }

  private static Section table(PickRanking ranking) {
    List<String> headings =
        new ArrayList<>(
            List.of("pick", "win chance", "95% interval", "points now", "lead this round"));
    // Before the last round a solution rests on a guess, which the play-outs may overrule.
    boolean shares = Objects.requireNonNullElse(ranking.best().share(), 0.0) > 0;
    if (shares) {
      headings.add(3, "how often to play it");
    }
    return new Section.Table(
        headings,
        ranking.bestFirst().stream().map(pick -> row(pick, ranking.exact(), shares)).toList());
  }

  private static List<String> row(PickRanking.Pick pick, boolean exact, boolean shares) {
    return Stream.of(
            Stream.of(
                pick.name(),
                Format.percent(pick.winChance(), 1),
                exact ? pick.worstCase() ? "exact, at worst" : "exact" : interval(pick)),
            Stream.ofNullable(pick.share())
                .filter(_ -> shares)
                .map(share -> Format.percent(share, 0)),
            Stream.of(
                Integer.toString(pick.pointsNow()),
                String.format(Locale.ROOT, "%+.1f", pick.lead().mean())))
        .flatMap(cells -> cells)
        .toList();
  }

  private static String interval(PickRanking.Pick pick) {
    return Format.percent(pick.low(), 1) + " to " + Format.percent(pick.high(), 1);
  }

  private static String assumed(VisiblePosition position) {
    Rules rules = position.rules();
    boolean nothingYet = position.round() == 1 && position.turn() == 0;
    StringBuilder text =
        new StringBuilder(
            "This assumes round %s of %s, pick %s of %s, and:"
                .formatted(
                    position.round(), rules.rounds(), position.turn() + 1, rules.handSize()));
    for (int seat = 0; seat < rules.players(); seat++) {
      TableView table = position.view().tables().get(seat);
      List<Card> hand = position.view().hands().get(seat);
      boolean unknown = position.omissions().tables().contains(seat) && !nothingYet;
      text.append(
          "\n  %s: %s points; table %s; hand %s"
              .formatted(
                  seat == 0 ? "you" : "rival " + seat,
                  table.score(),
                  unknown ? "unknown" + table.describeTheRest() : table.describe(),
                  hand.isEmpty() ? "unknown" : Card.describe(hand)));
    }
    return text.toString();
  }

  private static String method(VisiblePosition position, PickRanking ranking, long games) {
    if (ranking.exact()) {
      return "The rest of the game is solved exactly, for a rival who plays perfectly. A pick that should never be played shows its chance at worst, against the best reply to it.";
    }
    return "Each pick was played to the end of the game %s, with %s and everyone%s playing like regular. Par is %s."
        .formatted(
            Format.count(games, "time"),
            ranking.solved()
                ? "both playing this round by its solution,"
                : "unknown cards dealt at random",
            ranking.solved() ? " then" : "",
            SushiText.par(position.rules()));
  }
}
