package fanfold.client.analysis.battleship;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.SpacingViolation;
import fanfold.games.battleship.layouts.Symmetry;
import fanfold.games.battleship.sampling.Dealer;
import fanfold.games.battleship.sampling.DealerFactory;
import fanfold.games.battleship.shooters.LayoutText;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a fleet that lasts long. Several islands evolve against {@code density}, whose games are
 * cheap. The winners of half of them evolve further against {@code best}. The other half show an
 * opponent what such fleets look like.
 */
public final class FleetSearch {
  private static final int ISLANDS = 16;
  private static final int POPULATION = 24;
  private static final int CHEAP_GENERATIONS = 20;
  private static final int GENERATIONS = 10;
  private static final int FINALISTS = 6;

  /** Games against the other shooters, for each game against best. */
  private static final int CHEAP_GAMES = 20;

  /** The estimated nanoseconds of the default search, and the games that it has at least. */
  private static final double USUAL_COST = 2.4e11;

  public static final int LEAST_GAMES = 400;
  private static final long MOST_BY_DEFAULT = 16_000;

  /**
   * A fleet, measured on games that had no part in choosing it.
   *
   * @param against how it fares in a random mirror image, against best and then the others
   * @param worstImage how its weakest mirror image fares against best
   * @param randomFleet how a random fleet fares against best
   */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  public record Found(
      int[] layout,
      List<ShotStatistics> against,
      ShotStatistics worstImage,
      ShotStatistics randomFleet) {}

  private final Positions positions;
  private final Rounds rounds;
  private final long seed;
  private final Draws draws;
  private int steps;

  public FleetSearch(Positions positions, Rounds rounds, long seed) {
    this.positions = positions;
    this.rounds = rounds;
    this.seed = seed;
    draws = Draws.named(seed + "/battleship-place");
  }

  /** The games against best that take about a minute on two cores. */
  public static long usualGames(Rules rules) {
    return Math.clamp(
        (long) (USUAL_COST / ShootingSimulation.trialCost(rules, Strategy.BEST).nanos()),
        LEAST_GAMES,
        MOST_BY_DEFAULT);
  }

  /** Searches with about so many games against best, and many more against the quick shooters. */
  public Found run(long games) {
    Dealer dealer = DealerFactory.forRules(positions.rules()).dealer(positions);
    // Each fleet plays a whole number of games, so that the forecast knows where its last stage
    // begins.
    long fleets = (long) CHEAP_GENERATIONS * ISLANDS * POPULATION;
    long cheapGames = Math.max(1, games * CHEAP_GAMES / fleets) * fleets;
    rounds.expect(forecast(cheapGames, games));
    List<List<List<Integer>>> random =
        Stream.generate(() -> Stream.generate(() -> deal(dealer)).limit(POPULATION).toList())
            .limit(ISLANDS)
            .toList();
    List<List<List<Integer>>> islands =
        evolve(random, Strategy.DENSITY, CHEAP_GENERATIONS, cheapGames);
    List<List<Integer>> winners =
        islands.stream()
            .limit(ISLANDS / 2)
            .flatMap(island -> island.stream().limit(2L * POPULATION / ISLANDS))
            .toList();
    List<List<Integer>> last =
        evolve(List.of(winners), Strategy.BEST, GENERATIONS, games * 6 / 10).getFirst();
    List<Integer> best =
        evolve(List.of(last.subList(0, FINALISTS)), Strategy.BEST, 1, games / 10)
            .getFirst()
            .getFirst();
    return measure(
        layoutOf(best),
        islands.stream().skip(ISLANDS / 2).map(island -> layoutOf(island.getFirst())).toList(),
        games * 3 / 10);
  }

  /** The few games against best, which come last, take most of the time. */
  private Forecast forecast(long cheapGames, long games) {
    double seconds =
        (double) games
            * ShootingSimulation.trialCost(positions.rules(), Strategy.BEST).usualSeconds();
    return new Forecast((double) cheapGames, CHEAP_GENERATIONS)
        .followedBy(new Forecast.Stage((double) games, seconds), GENERATIONS + 3);
  }

  private List<List<List<Integer>>> evolve(
      List<List<List<Integer>>> start, Strategy shooter, int generations, long games) {
    Islands islands =
        new Islands(
            IntStream.range(0, positions.ships()).mapToObj(positions::count).toList(),
            genes -> SpacingViolation.in(layoutOf(genes), positions).isEmpty(),
            fleets ->
                rounds
                    .play(
                        round(
                            "evolve-" + ++steps,
                            fleets.stream().map(genes -> hiding(layoutOf(genes))).toList(),
                            shooter,
                            games / generations))
                    .stream()
                    .map(tally -> tally.momentsOf(ShootingSimulation.SHOTS).mean())
                    .toList(),
            draws::nextLong);
    return islands.evolve(start, generations);
  }

  private Found measure(int[] layout, List<int[]> similar, long games) {
    List<Map<String, String>> images =
        Symmetry.mirrorImages(layout, positions).stream()
            .map(image -> with(hiding(image), ShootingSimulation.AS_DRAWN, "true"))
            .toList();
    List<Strategy> quick = List.of(Strategy.HUNT, Strategy.PARITY, Strategy.DENSITY);
    Map<String, String> wary =
        with(hiding(layout), ShootingSimulation.EXPECTED, LayoutText.of(similar, positions));
    List<List<Tally>> tallies =
        rounds.playAll(
            List.of(
                round(
                    "mirrored",
                    List.of(hiding(layout), with(hiding(layout), ShootingSimulation.FLEET, "")),
                    Strategy.BEST,
                    games / 3),
                round("images", images, Strategy.BEST, games * 2 / 3)));
    List<Tally> others =
        rounds.play(
            round(
                "others",
                Stream.concat(
                        quick.stream().map(each -> shotBy(each, hiding(layout))), Stream.of(wary))
                    .toList(),
                Strategy.DENSITY,
                games * 8));
    List<ShotStatistics> against =
        new ArrayList<>(
            List.of(ShotStatistics.of("", Strategy.BEST, tallies.getFirst().getFirst())));
    IntStream.range(0, quick.size())
        .forEach(i -> against.add(ShotStatistics.of("", quick.get(i), others.get(i))));
    against.add(ShotStatistics.of("wary", Strategy.DENSITY, others.getLast()));
    return new Found(
        layout,
        against,
        tallies.get(1).stream()
            .map(tally -> ShotStatistics.of("", Strategy.BEST, tally))
            .min(Comparator.comparingDouble(ShotStatistics::meanShots))
            .orElseThrow(),
        ShotStatistics.of("", Strategy.BEST, tallies.getFirst().getLast()));
  }

  /** The shooter is a parameter of the whole round, so that each has its own measured speed. */
  private Round round(
      String phase, List<Map<String, String>> candidates, Strategy shooter, long games) {
    return Round.of(
            ShootingSimulation.NAME,
            shotBy(shooter, positions.rules().parameters()),
            seed,
            phase,
            Math.max(1, games / candidates.size()))
        .withCandidates(candidates, false);
  }

  private Map<String, String> hiding(int[] layout) {
    return Map.of(ShootingSimulation.FLEET.name(), LayoutText.of(List.of(layout), positions));
  }

  private static Map<String, String> shotBy(Strategy shooter, Map<String, String> parameters) {
    return with(parameters, ShootingSimulation.STRATEGY, Parameter.wordFor(shooter));
  }

  private static Map<String, String> with(
      Map<String, String> candidate, Parameter<?> parameter, String value) {
    Map<String, String> changed = new HashMap<>(candidate);
    changed.put(parameter.name(), value);
    return changed;
  }

  /** A gene counts a ship's positions from its first. */
  private List<Integer> deal(Dealer dealer) {
    int[] layout = new int[positions.ships()];
    dealer.deal(draws, layout);
    return IntStream.range(0, layout.length)
        .mapToObj(ship -> layout[ship] - positions.first(ship))
        .toList();
  }

  private int[] layoutOf(List<Integer> genes) {
    return IntStream.range(0, genes.size())
        .map(ship -> positions.first(ship) + genes.get(ship))
        .toArray();
  }
}
