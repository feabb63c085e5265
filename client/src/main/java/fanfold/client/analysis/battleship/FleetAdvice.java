package fanfold.client.analysis.battleship;

import static fanfold.client.analysis.battleship.FleetSearch.layoutsOf;

import fanfold.client.analysis.battleship.FleetSearch.Rival;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Rounds;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A fleet that outlasts a random one against every kind of shooter, measured on games that had no
 * part in choosing it.
 *
 * @param results against best first, and against the wary shooter last
 */
@SuppressWarnings("ArrayRecordComponent") // Results are never compared.
public record FleetAdvice(int[] layout, List<Result> results) {
  /** How the fleet, its weakest mirror image and a random fleet fare against one shooter. */
  public record Result(ShotStatistics fleet, ShotStatistics weakestImage, ShotStatistics random) {
    public double gain() {
      return fleet.meanShots() - random.meanShots();
    }
  }

  public static final int LEAST_GAMES = 400;

  /** The seconds that the default number of games takes on a slow core. */
  private static final double SECONDS_BY_DEFAULT = 60;

  private static final long MOST_BY_DEFAULT = 4_000;
  private static final int TURNS = 12;
  private static final int LINEAGE = 2;
  private static final int FINALISTS = 16;
  private static final int PAST_BEST = 3;
  private static final int FINAL_HEATS = 2;

  /** For each game against {@code best}, how many one step plays against each quick shooter. */
  private static final int QUICK_GAMES = 3;

  /**
   * The lead over random fleets to aim for against each quick shooter, as a share of density's mean
   * shots. No fleet gains much on a shooter who expects it, so against that shooter it need only
   * keep up.
   */
  private static final double WANTED_GAIN = 0.1;

  private static final List<Opponent> QUICK =
      Stream.of(Strategy.DENSITY, Strategy.PARITY, Strategy.HUNT).map(Opponent::new).toList();
  private static final Opponent BEST = new Opponent(Strategy.BEST);

  /** The default number of games against {@code best}, which take most of the time. */
  public static long usualGames(Rules rules) {
    return Math.clamp(
        ShootingSimulation.trialCost(rules, Strategy.BEST).trialsIn(SECONDS_BY_DEFAULT),
        LEAST_GAMES,
        MOST_BY_DEFAULT);
  }

  /**
   * Searches with about {@code slowGames} games against {@code best}, and many more against the
   * quick shooters.
   */
  public static FleetAdvice find(Positions positions, Rounds rounds, long seed, long slowGames) {
    FleetGames games = new FleetGames(positions, rounds, seed);
    FleetSearch placer = new FleetSearch(positions, games, seed);
    long quickGames = QUICK_GAMES * slowGames;
    rounds.expect(forecast(positions.rules(), quickGames, slowGames));

    List<ShotStatistics> pars = games.ofRandom(QUICK, quickGames);
    double usual = pars.getFirst().meanShots();
    List<Rival> rivals = new ArrayList<>();
    for (int i = 0; i < QUICK.size(); i++) {
      rivals.add(new Rival(QUICK.get(i), pars.get(i).meanShots() + WANTED_GAIN * usual));
    }
    SelfPlay play = new SelfPlay(positions, placer, LINEAGE);
    rivals.add(new Rival(play.wary(), usual));
    for (int turn = 0; turn < TURNS; turn++) {
      play.turn(rivals, quickGames);
      rivals.set(QUICK.size(), new Rival(play.wary(), usual));
    }
    // The "best" shooter is too slow for self-play, so it only thins out the finalists.
    List<int[]> field = play.fleetsOfLast(TURNS / 2);
    field = layoutsOf(placer.race(field, rivals, FINALISTS, FINAL_HEATS, quickGames));
    List<Rival> best = List.of(new Rival(BEST, 0));
    field = layoutsOf(placer.race(field, best, PAST_BEST, FINAL_HEATS, slowGames / 4));
    int[] layout = placer.race(field, rivals, 1, 1, quickGames / 3).getFirst().layout();

    List<Result> results =
        new ArrayList<>(measure(layout, List.of(BEST), games, slowGames * 3 / 16));
    List<Opponent> others = new ArrayList<>(QUICK);
    others.addAll(List.of(new Opponent(Strategy.ROBUST), play.wary()));
    results.addAll(measure(layout, others, games, quickGames / 2));
    return new FleetAdvice(layout, results);
  }

  /**
   * Measures the fleet, its weakest image and random fleets, in {@code 4 * each} games per shooter.
   */
  private static List<Result> measure(
      int[] layout, List<Opponent> shooters, FleetGames games, long each) {
    List<ShotStatistics> own = games.ofAny(List.of(layout), shooters, each);
    List<ShotStatistics> random = games.ofRandom(shooters, each * 3 / 2);
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < shooters.size(); i++) {
      ShotStatistics weakest = games.ofWeakestImage(layout, shooters.get(i), each * 3 / 2);
      results.add(new Result(own.get(i), weakest, random.get(i)));
    }
    return results;
  }

  /**
   * The games against {@code best} are few and come late, so the first round cannot tell their
   * cost.
   */
  private static Forecast forecast(Rules rules, long quickGames, long slowGames) {
    double search = quickGames * (QUICK.size() + (TURNS + 1.0) * (QUICK.size() + 1));
    double late = quickGames * (2.0 * (QUICK.size() + 2) + (QUICK.size() + 1) / 3.0);
    double seconds =
        slowGames * ShootingSimulation.usualSeconds(rules, Strategy.BEST)
            + late * ShootingSimulation.usualSeconds(rules, Strategy.DENSITY);
    return new Forecast(search, 1 + TURNS * FleetSearch.HEATS_PER_GENERATION + FINAL_HEATS)
        .followedBy(
            new Forecast.Stage(slowGames + late, seconds),
            FINAL_HEATS + 5 + 2 * (QUICK.size() + 3));
  }
}
