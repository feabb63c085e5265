package fanfold.bench;

import static java.util.Objects.requireNonNull;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.text.Format;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.stats.Goal;
import fanfold.client.study.Study;
import fanfold.core.Ranking;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.play.ResultCounter;
import fanfold.games.sushigo.SushiGo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The search beside random search, each on what a default run spends before its cheat sheet. Every
 * seed's winner then plays the same unseen games, enough of them to tell a hundredth of a point.
 */
final class SearchQuality {
  private static final long BUDGET = 150_000_000;
  private static final int SEEDS = 20;
  private static final long JUDGING_GAMES = 50_000_000;
  private static final double NEAR_ENOUGH = 0.9393 - 0.0005;
  private static final Catalog CATALOG = Catalog.installed();
  private static final Goal GOAL = Goal.highestShare(ResultCounter.WIN_SHARE);
  private static final Ranking RANKING =
      new Ranking(
          "order",
          List.of(SushiWorkloads.orders(1).getFirst().split(",", -1)),
          List.of(List.of("maki-3", "maki-2", "maki-1"), List.of("squid", "salmon", "egg")));

  static final List<Named> ALL =
      List.of(
          new Named("quality: Fanfold's search", _ -> judge(SearchQuality::evolved)),
          new Named("quality: random search", _ -> judge(SearchQuality::sampled)));

  private SearchQuality() {}

  private static Figure judge(BiFunction<Session, Long, List<String>> search) {
    try (Session session = new Session(CATALOG, new Venue.Local())) {
      List<List<String>> winners =
          LongStream.rangeClosed(1, SEEDS).mapToObj(seed -> search.apply(session, seed)).toList();
      List<Double> shares = shares(session, winners, 0, "judge", JUDGING_GAMES);
      DoubleSummaryStatistics all = shares.stream().mapToDouble(share -> share).summaryStatistics();
      return new Figure(
          Format.percent(all.getAverage(), 2),
          "mean win share, worst %s; %s of %s seeds reach %s"
              .formatted(
                  Format.percent(all.getMin(), 2),
                  shares.stream().filter(share -> share >= NEAR_ENOUGH).count(),
                  SEEDS,
                  Format.percent(NEAR_ENOUGH, 2)));
    }
  }

  private static List<String> evolved(Session session, long seed) {
    Study study = Study.of(SushiGo.NAME, seed);
    return List.of(
        requireNonNull(study.search(session, BUDGET).best().candidate().get("order"))
            .split(",", -1));
  }

  /** Nine tenths of the budget go to screening random orders, and the rest to the best of them. */
  private static List<String> sampled(Session session, long seed) {
    Random random = new Random(seed);
    int screeningGames = 8192;
    List<List<String>> finalists = new ArrayList<>();
    long rounds = BUDGET * 9 / 10 / screeningGames / 1000;
    for (int round = 0; round < rounds; round++) {
      List<List<String>> orders = Stream.generate(() -> shuffled(random)).limit(1000).toList();
      finalists.add(best(orders, shares(session, orders, seed, "screen-" + round, screeningGames)));
    }
    long left = BUDGET - rounds * 1000 * screeningGames;
    return best(finalists, shares(session, finalists, seed, "final", left / finalists.size()));
  }

  private static List<String> shuffled(Random random) {
    List<String> order = new ArrayList<>(RANKING.items());
    Collections.shuffle(order, random);
    return RANKING.withGivens(order);
  }

  private static List<String> best(List<List<String>> orders, List<Double> shares) {
    return orders.get(
        IntStream.range(0, orders.size())
            .boxed()
            .max(Comparator.comparing(shares::get))
            .orElseThrow());
  }

  private static List<Double> shares(
      Session session, List<List<String>> orders, long seed, String phase, long games) {
    List<Tally> tallies =
        session.play(
            Round.of(SushiGo.NAME, Map.of(), seed, phase, games)
                .withCandidates(orders.stream().map(RANKING::candidate).toList(), false));
    return tallies.stream().map(tally -> GOAL.level(tally).mean()).toList();
  }
}
