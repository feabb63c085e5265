package fanfold.client.analysis.battleship;

import fanfold.client.analysis.battleship.FleetSearch.Rival;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Rounds;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.shooters.RobustShooter;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import fanfold.games.battleship.shooters.Weights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Trains {@code robust} by {@link SelfPlay}, and brackets the value of the game: the shots that it
 * takes when both sides play as well as they can.
 */
public final class Training {
  /** A shooter's result against random fleets, and against the strongest fleet that was found. */
  @SuppressWarnings("ArrayRecordComponent") // Results are never compared.
  public record Exposure(ShotStatistics random, ShotStatistics worst, int[] strongestFleet) {}

  /**
   * What the training made, measured on unseen games.
   *
   * @param levels for each turn, the shots that the placer's fleets lasted
   * @param secured the least that a placer's mix of fleets lasted against any shooter
   */
  public record Outcome(
      String weights,
      List<Double> levels,
      Exposure robust,
      Exposure density,
      ShotStatistics secured) {}

  public static final long LEAST_GAMES = 10_000;

  /** The seconds that the default number of games takes on a slow core. */
  private static final double SECONDS_BY_DEFAULT = 900;

  private static final long MOST_BY_DEFAULT = 6_000_000;

  /** The share of its games in which robust expects a placer who plays against it. */
  private static final double HOSTILE = 0.05;

  /**
   * By default, robust aims to need this many shots fewer than density on random fleets. The gap
   * allows for sampling noise.
   */
  private static final double MARGIN = 0.12;

  private static final Comparator<ShotStatistics> BY_SHOTS =
      Comparator.comparingDouble(ShotStatistics::meanShots);

  // The budget is cut into equal steps, and each part of the work takes a number of them.
  private static final int TURNS = 120;
  private static final int LINEAGE = 10;
  private static final int SEARCHES = 4;
  private static final int GENERATIONS = 16;
  private static final int FINAL_HEATS = 4;
  private static final int WARY_TURNS = 24;
  private static final int STEPS_TO_MEASURE = 16;
  private static final int STEPS_TO_EXPOSE =
      SEARCHES * GENERATIONS + 3 * FINAL_HEATS + 2 + STEPS_TO_MEASURE;
  private static final int STEPS =
      STEPS_TO_MEASURE + 2 * TURNS + 2 * STEPS_TO_EXPOSE + WARY_TURNS + 8;

  private final Positions positions;
  private final Rounds rounds;
  private final FleetGames games;
  private final FleetSearch placer;
  private final long step;

  /** The number of games against {@code best}, each of which takes as long as a hundred others. */
  private final long slowGames;

  /** Prepares a training of about so many games. */
  public Training(Positions positions, Rounds rounds, long seed, long budget) {
    this.positions = positions;
    this.rounds = rounds;
    games = new FleetGames(positions, rounds, seed);
    placer = new FleetSearch(positions, games, seed);
    step = budget / STEPS;
    slowGames = step / 2;
  }

  /** The games that take a few minutes on two cores. */
  public static long usualGames(Rules rules) {
    return Math.clamp(
        ShootingSimulation.trialCost(rules, Strategy.ROBUST).trialsIn(SECONDS_BY_DEFAULT),
        LEAST_GAMES,
        MOST_BY_DEFAULT);
  }

  /**
   * Trains a shooter that hunts in random order as early as its target on random fleets allows.
   *
   * @param meanShots the mean shots that it may need on random fleets, or empty for a little less
   *     than density
   */
  public Outcome run(OptionalDouble meanShots) {
    int heats = FleetSearch.HEATS_PER_GENERATION;
    int waits = TURNS + heats * (TURNS + WARY_TURNS + 2 * SEARCHES * GENERATIONS) + 2 * FINAL_HEATS;
    double slowSeconds =
        slowGames * ShootingSimulation.usualSeconds(positions.rules(), Strategy.BEST);
    rounds.expect(
        new Forecast((double) step * STEPS, waits)
            .followedBy(new Forecast.Stage((double) slowGames, slowSeconds), 1));
    Opponent density = new Opponent(Strategy.DENSITY);
    double allowed =
        meanShots.orElseGet(() -> random(density, STEPS_TO_MEASURE).meanShots() - MARGIN);
    SelfPlay play = new SelfPlay(positions, placer, LINEAGE);
    double patience = RobustShooter.usualPatience(positions);
    for (int turn = 0; turn < TURNS; turn++) {
      play.turn(List.of(new Rival(play.shooter("", HOSTILE, patience), 0)), step);
      double excess = random(play.shooter("", HOSTILE, patience), 1).meanShots() - allowed;
      // More patience costs fewer shots. Shrinking steps average the noise out (Robbins-Monro).
      patience = Math.max(0, patience + Math.clamp(excess * 20 / (turn + 5), -2, 2));
    }
    Opponent robust = play.shooter("", HOSTILE, patience);
    return new Outcome(
        robust.weights(), play.levels(), expose(robust), expose(density), secure(robust, density));
  }

  /** Evolves several lineages against a shooter that no longer learns, and races their winners. */
  private Exposure expose(Opponent shooter) {
    List<Rival> rival = List.of(new Rival(shooter, 0));
    List<int[]> finalists = new ArrayList<>();
    for (int search = 0; search < SEARCHES; search++) {
      List<int[]> fleets = List.of();
      for (int generation = 0; generation < GENERATIONS; generation++) {
        fleets = FleetSearch.layoutsOf(placer.generation(fleets, rival, step));
      }
      finalists.addAll(fleets);
    }
    int[] strongest =
        placer.race(finalists, rival, 1, FINAL_HEATS, 3 * FINAL_HEATS * step).getFirst().layout();
    return new Exposure(
        random(shooter, STEPS_TO_MEASURE),
        games.ofAny(List.of(strongest), List.of(shooter), 2 * step).getFirst(),
        strongest);
  }

  /**
   * The shots that the placer's mix of fleets lasts against the shooter that does best against it.
   */
  private ShotStatistics secure(Opponent robust, Opponent density) {
    // Each turn starts from new fleets. Related fleets share patterns that the shooter's weights
    // cannot express.
    SelfPlay play = new SelfPlay(positions, placer, 1);
    for (int turn = 0; turn < WARY_TURNS; turn++) {
      play.turn(List.of(new Rival(play.wary(), 0)), step);
    }
    List<Opponent> quick =
        List.of(play.wary(), play.shooter("half-wary", 0.5, Weights.ENDLESS), robust, density);
    // On a crowded board, the "best" shooter sinks the mix so quickly that random fleets last
    // longer.
    return Stream.of(play.fleetsOfLast(WARY_TURNS), List.<int[]>of())
        .map(mix -> leastOf(mix, quick))
        .max(BY_SHOTS)
        .orElseThrow();
  }

  private ShotStatistics leastOf(List<int[]> mix, List<Opponent> quick) {
    return Stream.of(
            games.ofAny(mix, quick, step),
            games.ofAny(mix, List.of(new Opponent(Strategy.BEST)), slowGames / 2))
        .flatMap(List::stream)
        .min(BY_SHOTS)
        .orElseThrow();
  }

  private ShotStatistics random(Opponent shooter, int steps) {
    return games.ofRandom(List.of(shooter), steps * step).getFirst();
  }
}
