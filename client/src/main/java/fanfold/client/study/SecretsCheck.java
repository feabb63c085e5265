package fanfold.client.study;

import fanfold.client.study.Check.Verdict;
import fanfold.client.study.RandomGame.Snapshot;
import fanfold.core.Draws;
import fanfold.core.internal.play.Variant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for what a rival sees and a seat does not, where that seat's copies never redraw it. The
 * proof is two games that look alike to the seat all along, and not to the rival.
 */
final class SecretsCheck<M> {
  private static final String RULE = "secrets";
  private static final int LEAST_GAMES = 100;
  private static final int MOST_GAMES = 4_000;
  private static final int OPENING = 8;
  private static final int FUTURE = 30;

  /** A seat, and a rival whose view its copies may change. */
  record Pair(int seat, int rival) {}

  /** All that a seat has seen and done in a game. */
  private record History(int seat, @Nullable History before, List<Object> latest) {}

  /** The views in a game, and the scores that fixed moves and draws lead to from there. */
  private record Sample(List<String> views, List<Double> scoresToCome) {}

  private final Variant<M> variant;
  private final boolean copiesVary;
  private final List<Pair> neverRedrawn = new ArrayList<>();
  private final Map<History, Sample> samples = new HashMap<>();
  private final List<List<String>> deals = new ArrayList<>();
  private boolean hasViews;
  private @Nullable Check warning;

  SecretsCheck(Variant<M> variant, Set<Pair> redrawn, boolean copiesVary) {
    this.variant = variant;
    this.copiesVary = copiesVary;
    int players = variant.players();
    IntStream.range(0, players * players)
        .mapToObj(each -> new Pair(each / players, each % players))
        .filter(pair -> pair.seat != pair.rival && !redrawn.contains(pair))
        .forEach(neverRedrawn::add);
  }

  Check run(Draws draws, Duration time) {
    long end = System.nanoTime() + time.toNanos();
    if (neverRedrawn.isEmpty() && copiesVary) {
      return new Check(RULE, Verdict.OK, "a copy redraws what its seat cannot see");
    }
    while (deals.size() < LEAST_GAMES
        || (deals.size() < MOST_GAMES && System.nanoTime() - end < 0)) {
      Optional<Check> failure = sample(new RandomGame<>(variant, draws.nextLong()));
      if (failure.isPresent()) {
        return failure.get();
      }
    }
    if (!hasViews) {
      return new Check(
          RULE,
          Verdict.WARN,
          "view is empty, so what is hidden cannot be checked. Write it, unless nothing is");
    }
    return neverRedrawn.stream()
        .flatMap(pair -> inLargeDeals(pair).stream())
        .findFirst()
        .or(() -> Optional.ofNullable(warning))
        .orElse(new Check(RULE, Verdict.OK, "no rival was found to see more than a seat does"));
  }

  private Optional<Check> sample(RandomGame<M> game) {
    @Nullable History[] histories = new History[game.state().players()];
    deals.add(game.snapshot().views());
    int mover = -1;
    do {
      Snapshot now = game.snapshot();
      hasViews |= now.views().stream().anyMatch(view -> !view.isBlank());
      Sample sample = new Sample(now.views(), scoresToCome(game));
      for (int seat = 0; seat < histories.length; seat++) {
        History history =
            new History(
                seat,
                histories[seat],
                List.of(
                    seat == mover ? RandomGame.plain(game.lastMove()) : "",
                    now.views().get(seat),
                    now.actor(),
                    seat == now.actor() ? now.moves() : ""));
        histories[seat] = history;
        Optional<Check> failure =
            compare(game, seat, sample, samples.computeIfAbsent(history, _ -> sample));
        if (failure.isPresent()) {
          return failure;
        }
      }
      mover = now.actor();
    } while (game.length() < OPENING && game.advance());
    return Optional.empty();
  }

  /** Only a copy that redraws nothing plays on as its original would. */
  private List<Double> scoresToCome(RandomGame<M> game) {
    if (copiesVary) {
      return List.of();
    }
    RandomGame<M> copy = new RandomGame<>(game.state().copyFor(0, Draws.seeded(0)), 0, 0);
    for (boolean moved = true; moved && copy.length() < FUTURE; ) {
      moved = copy.advance();
    }
    return copy.snapshot().scores();
  }

  private Optional<Check> compare(RandomGame<M> game, int seat, Sample one, Sample lookAlike) {
    if (warning == null && !one.scoresToCome.equals(lookAlike.scoresToCome)) {
      warning =
          new Check(
              RULE,
              Verdict.WARN,
              "%s: the outcome depends on something that view(%s) does not show, and copyFor redraws nothing, so a search knows it. Redraw it if it is hidden, or else show it"
                  .formatted(game.where(), seat));
    }
    return neverRedrawn.stream()
        .filter(pair -> pair.seat == seat)
        .filter(pair -> !one.views.get(pair.rival).equals(lookAlike.views.get(pair.rival)))
        .findFirst()
        .map(pair -> failure(game.where(), pair, one.views));
  }

  /**
   * Large hands never look alike twice. There the sign is that the words which only the rival's
   * view has change from deal to deal.
   */
  private Optional<Check> inLargeDeals(Pair pair) {
    Set<String> seen = new HashSet<>();
    Set<List<String>> onlyTheRivals = new HashSet<>();
    for (List<String> views : deals) {
      List<String> words = wordsOf(views.get(pair.rival));
      wordsOf(views.get(pair.seat)).forEach(words::remove);
      onlyTheRivals.add(words);
      if (!seen.add(views.get(pair.seat))) {
        return Optional.empty();
      }
    }
    return onlyTheRivals.size() > 1
        ? Optional.of(failure("at the start", pair, deals.getFirst()))
        : Optional.empty();
  }

  private static List<String> wordsOf(String view) {
    return new ArrayList<>(Arrays.stream(view.split("[\\s\\p{Punct}]+", -1)).sorted().toList());
  }

  private static Check failure(String where, Pair pair, List<String> views) {
    return new Check(
        RULE,
        Verdict.FAIL,
        ("%s: copyFor(%2$s) never redraws what only a rival sees, so a search would cheat. view(%3$s) is %4$s,"
                + " which view(%2$s), %5$s, does not tell. Redraw that in copyFor, or show it in both views")
            .formatted(
                where,
                pair.seat,
                pair.rival,
                RulesCheck.quote(views.get(pair.rival)),
                RulesCheck.quote(views.get(pair.seat))));
  }
}
