package fanfold.client.internal.check;

import fanfold.client.internal.check.Finding.Verdict;
import fanfold.client.internal.check.RandomGame.Snapshot;
import fanfold.core.Draws;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.State;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a seat's copies of a game do not keep what only a rival can see. The proof of a leak
 * is two games that have looked alike to the seat all along, but whose copies the rival can tell
 * apart.
 */
final class SecretsCheck<M> {
  private static final String RULE = "secrets";
  private static final int LEAST_DEALS = 100;
  private static final int MOST_DEALS = 2_000;
  private static final int OPENING = 8;
  private static final int FUTURE = 30;

  /** Chance alone does not put a phrase into this many copies of one game and none of the other. */
  private static final int COPIES = 24;

  private static final int COMPARISONS_A_POSITION = 6;

  /** All that a seat has seen and done in a game. It sees its rivals' moves, if picks are open. */
  private record History(int seat, @Nullable History before, List<Object> latest) {}

  /** A position, by the seeds of its deal and of its moves, with what its seats see. */
  private record Sample(long deal, long moves, int length, List<String> views) {}

  private final Variant<M> variant;
  private final int players;
  private final boolean copiesVary;
  private final Draws draws;
  private final Map<History, Sample> samples = new HashMap<>();
  private final Map<List<Integer>, Integer> comparisons = new HashMap<>();
  private final List<Sample> deals = new ArrayList<>();
  private @Nullable Finding warning;

  SecretsCheck(Variant<M> variant, boolean copiesVary, Draws draws) {
    this.variant = variant;
    this.copiesVary = copiesVary;
    this.draws = draws;
    players = variant.players();
  }

  Finding run(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    while (deals.size() < LEAST_DEALS
        || (deals.size() < MOST_DEALS && System.nanoTime() - end < 0)) {
      // Two games of one deal differ only in their moves, which shows a hidden pick.
      long deal = draws.nextLong();
      deals.add(new Sample(deal, 0, 0, new RandomGame<>(variant, deal).snapshot().views()));
      Optional<Finding> failure = playOpening(deal).or(() -> playOpening(deal));
      if (failure.isPresent()) {
        return failure.get();
      }
    }
    if (samples.values().stream().flatMap(each -> each.views.stream()).allMatch(String::isBlank)) {
      return new Finding(
          RULE,
          Verdict.WARN,
          "view is empty, so what is hidden cannot be checked. Write it, unless nothing is");
    }
    return IntStream.range(0, players * players)
        .mapToObj(pair -> inLargeDeals(pair / players, pair % players))
        .flatMap(Optional::stream)
        .findFirst()
        .or(() -> Optional.ofNullable(warning))
        .orElse(new Finding(RULE, Verdict.OK, "no copy was found to keep what only a rival sees"));
  }

  private Optional<Finding> playOpening(long deal) {
    long moves = draws.nextLong();
    RandomGame<M> game = replay(new Sample(deal, moves, 0, List.of()));
    @Nullable History[] histories = new History[players];
    int mover = -1;
    do {
      Snapshot now = game.snapshot();
      Sample sample = new Sample(deal, moves, game.length(), now.views());
      for (int seat = 0; seat < players; seat++) {
        List<Object> latest =
            List.of(
                mover == seat || (mover >= 0 && !variant.hasHiddenPicks())
                    ? RandomGame.plain(game.lastMove())
                    : "",
                now.views().get(seat),
                now.actor(),
                seat == now.actor() ? now.moves() : "");
        histories[seat] = new History(seat, histories[seat], latest);
        Sample lookAlike = samples.putIfAbsent(histories[seat], sample);
        Optional<Finding> failure =
            lookAlike == null ? Optional.empty() : compare(seat, sample, lookAlike);
        if (failure.isPresent()) {
          return failure;
        }
      }
      mover = now.actor();
    } while (game.length() < OPENING && game.advance());
    return Optional.empty();
  }

  private Optional<Finding> compare(int seat, Sample one, Sample other) {
    boolean sameViews = one.views.equals(other.views);
    if ((sameViews && copiesVary)
        || comparisons.merge(List.of(seat, one.length, sameViews ? 0 : 1), 1, Integer::sum)
            > COMPARISONS_A_POSITION) {
      return Optional.empty();
    }
    if (sameViews && warning == null && !scoresToCome(one).equals(scoresToCome(other))) {
      warning =
          new Finding(
              RULE,
              Verdict.WARN,
              "%s: the outcome depends on something that no view shows, and copyFor redraws nothing, so a search knows it. Redraw it if it is hidden, or else show it"
                  .formatted(replay(one).where()));
    }
    return IntStream.range(0, players)
        .filter(rival -> !one.views.get(rival).equals(other.views.get(rival)))
        .filter(rival -> keepsApart(seat, rival, one, other) || keepsApart(seat, rival, other, one))
        .mapToObj(rival -> failure(one, other, seat, rival))
        .findFirst();
  }

  /** Whether the rival sees some phrase in every copy of one game, and in no copy of the other. */
  private boolean keepsApart(int seat, int rival, Sample one, Sample other) {
    Map<String, Long> always =
        viewsInCopies(one, seat, rival)
            .flatMap(SecretsCheck::phrasesOf)
            .collect(Collectors.groupingBy(phrase -> phrase, Collectors.counting()));
    always.values().removeIf(copies -> copies < COPIES);
    viewsInCopies(other, seat, rival).flatMap(SecretsCheck::phrasesOf).forEach(always::remove);
    return !always.isEmpty();
  }

  /**
   * The check for games with so many deals that no two look alike to the seat. It reports a leak if
   * no copy changes the rival's view, although the part that only the rival sees changes from deal
   * to deal.
   */
  private Optional<Finding> inLargeDeals(int seat, int rival) {
    List<Sample> first = deals.subList(0, LEAST_DEALS);
    Sample any = first.getFirst();
    boolean fails =
        first.stream().map(deal -> deal.views.get(seat)).distinct().count() == first.size()
            && first.stream().map(deal -> surplus(deal, rival, seat)).distinct().count() > 1
            && viewsInCopies(any, seat, rival).allMatch(any.views.get(rival)::equals);
    return fails ? Optional.of(failure(any, first.getLast(), seat, rival)) : Optional.empty();
  }

  private Stream<String> viewsInCopies(Sample sample, int seat, int rival) {
    State<M> state = replay(sample).state();
    return Stream.generate(() -> RandomGame.plain(state.copyFor(seat, draws).view(rival)))
        .limit(COPIES);
  }

  /** The scores that fixed moves and draws lead to. */
  private List<Double> scoresToCome(Sample sample) {
    return new RandomGame<>(replay(sample).state(), 0, 0).playOn(FUTURE).getLast().scores();
  }

  private RandomGame<M> replay(Sample sample) {
    RandomGame<M> game =
        new RandomGame<>(variant.start(Draws.seeded(sample.deal)), sample.moves, 0);
    game.advance(sample.length);
    return game;
  }

  /** The whole view, and each two neighbouring words, once. */
  private static Stream<String> phrasesOf(String view) {
    String[] words = (" " + view + " ").split("[\\s\\p{Punct}]+", -1);
    return Stream.concat(
            Stream.of(view),
            IntStream.range(1, words.length).mapToObj(i -> words[i - 1] + " " + words[i]))
        .distinct();
  }

  /** The characters of one seat's view, less those of another's. */
  private static List<Integer> surplus(Sample sample, int seat, int other) {
    List<Integer> left = new ArrayList<>(sample.views.get(seat).chars().sorted().boxed().toList());
    sample.views.get(other).chars().boxed().forEach(left::remove);
    return left;
  }

  private Finding failure(Sample one, Sample other, int seat, int rival) {
    return new Finding(
        RULE,
        Verdict.FAIL,
        ("%s: copyFor(%2$s) never redraws what only a rival sees, so a search would cheat."
                + " view(%3$s) is %4$s here, and %5$s in another game. Copies keep that difference,"
                + " but view(%2$s) does not show it: %6$s. Redraw it if it is hidden, or else show it")
            .formatted(
                replay(one).where(),
                seat,
                rival,
                RulesCheck.quote(one.views.get(rival)),
                RulesCheck.quote(other.views.get(rival)),
                RulesCheck.quote(one.views.get(seat))));
  }
}
