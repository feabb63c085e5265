package fanfold.games.battleship.shooters;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Moments;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.TrialCost;
import fanfold.core.Trials;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.HiddenFleet;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.Symmetry;
import fanfold.games.battleship.sampling.Dealer;
import fanfold.games.battleship.sampling.DealerFactory;
import fanfold.games.battleship.sampling.People;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Plays whole games, one a trial, and counts the shots up to the one that sinks the last ship.
 * Candidates with the same rules face the same fleets.
 */
public final class ShootingSimulation implements Simulation {
  public static final String NAME = "battleship-shoot";

  /**
   * Names both the measure of shots and the counts of games that took 0 shots, 1 shot and so on.
   */
  public static final String SHOTS = "shots";

  /** Names the measure of turns, which equals that of shots at one shot per turn. */
  public static final String TURNS = "turns";

  public static final int MAX_SHOTS = Board.MAX_CELLS;

  public static final Parameter<Strategy> STRATEGY =
      Parameter.choice(
          "strategy", "random, hunt, parity, density, robust or best", Strategy.DENSITY);
  public static final Parameter<Integer> SHOTS_PER_TURN =
      Parameter.whole("shots-per-turn", "shots fired before any is answered", 1, 1, MAX_SHOTS);

  public static final Parameter<String> FLEET =
      Parameter.text("fleet", "a fleet to hide, like A1 A2 A3/C1 D1, or people or wary-people", "");
  public static final Parameter<Boolean> AS_DRAWN =
      Parameter.flag(
          "as-drawn", "whether to hide that fleet itself, and not a random mirror image");
  public static final Parameter<String> WEIGHTS =
      Parameter.text("weights", "the text of robust's weights, if not those that ship", "");

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Rules.parametersAnd(STRATEGY, SHOTS_PER_TURN, FLEET, AS_DRAWN, WEIGHTS);
  }

  /** All strategies must share one block size, so it is chosen for the slowest. */
  @Override
  public int blockSize(Settings settings) {
    Rules rules = Rules.of(settings);
    return trialCost(rules, Strategy.BEST).nanos() < 30_000_000 ? 16 : 1;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    // A table of positions can take tens of megabytes, so candidates share it.
    Map<Rules, Positions> tables = new HashMap<>();
    // A shooter starts each game afresh, so candidates share it too.
    Map<List<?>, Shooter> shooters = new HashMap<>();
    List<CandidateGames> games = new ArrayList<>();
    for (Settings each : candidates) {
      Positions positions = tables.computeIfAbsent(Rules.of(each), Positions::new);
      Shooter shooter =
          shooters.computeIfAbsent(
              List.of(positions.rules(), each.get(STRATEGY), each.get(WEIGHTS)),
              _ -> each.get(STRATEGY).shooter(positions, each.get(WEIGHTS)));
      games.add(new CandidateGames(each, positions, shooter));
    }
    return new Trials() {
      @Override
      public void play(Block block) {
        games.forEach(candidate -> candidate.play(block, games.getFirst()));
      }

      @Override
      public List<Tally> tallies() {
        return IntStream.range(0, games.size())
            .mapToObj(i -> games.get(i).tally(paired && i > 0))
            .toList();
      }
    };
  }

  /** The default number of games, which is smaller where games are slow. */
  public static long defaultGames(Rules rules, Strategy strategy) {
    return trialCost(rules, strategy).defaultTrials(100_000);
  }

  /**
   * The seconds that a game takes on a typical core: a third of its {@link #trialCost}, which
   * allows for a slow core.
   */
  public static double usualSeconds(Rules rules, Strategy strategy) {
    return trialCost(rules, strategy).seconds() / 3;
  }

  /** What a game costs. */
  public static TrialCost trialCost(Rules rules, Strategy strategy) {
    long cells = rules.board().cells();
    int effort =
        switch (strategy) {
          case RANDOM, HUNT, PARITY, DENSITY -> 1;
          case ROBUST -> 3;
          case BEST -> 300;
        };
    long shooting = cells * cells * rules.fleet().ships() * effort;
    return new TrialCost(shooting + DealerFactory.forRules(rules).cost());
  }

  private static Dealer dealer(Settings settings, Positions positions) {
    String fleet = settings.get(FLEET);
    if (fleet.isEmpty()) {
      return DealerFactory.forRules(positions.rules()).dealer(positions);
    }
    Function<int[], List<int[]>> images =
        settings.get(AS_DRAWN) ? List::of : layout -> Symmetry.mirrorImages(layout, positions);
    return People.named(fleet)
        .map(people -> people.dealer(positions))
        .orElseGet(
            () ->
                Dealer.among(
                    LayoutText.parse(fleet, positions).stream()
                        .flatMap(images.andThen(List::stream))
                        .toList()));
  }

  /** One candidate's games. */
  private static final class CandidateGames {
    private final Dealer dealer;
    private final Shooter shooter;
    private final HiddenFleet hiddenFleet;
    private final int[] layout;
    private final int[] salvo;
    private final int openCells;
    private final long[] gamesByShots;

    /**
     * Counts of games by how many more shots they took than the first candidate's, offset by {@link
     * #MAX_SHOTS}.
     */
    private final long[] differences = new long[2 * MAX_SHOTS + 1];

    private int[] latestBlock = new int[0];

    CandidateGames(Settings settings, Positions positions, Shooter shooter) {
      Rules rules = positions.rules();
      this.shooter = shooter;
      dealer = dealer(settings, positions);
      hiddenFleet = new HiddenFleet(positions);
      layout = new int[positions.ships()];
      salvo = new int[settings.get(SHOTS_PER_TURN)];
      openCells = rules.openCells().length;
      gamesByShots = new long[openCells + 1];
    }

    void play(Block block, CandidateGames first) {
      Draws fleets = block.draws("fleets");
      Draws choices = block.draws("shots");
      latestBlock = new int[block.trials()];
      for (int game = 0; game < block.trials(); game++) {
        dealer.deal(fleets, layout);
        hiddenFleet.hide(layout);
        shooter.newGame(choices);
        latestBlock[game] = shootAllShips();
        gamesByShots[latestBlock[game]]++;
        differences[MAX_SHOTS + latestBlock[game] - first.latestBlock[game]]++;
      }
    }

    private int shootAllShips() {
      int fired = 0;
      while (true) {
        int shots = Math.min(salvo.length, openCells - fired);
        for (int i = 0; i < shots; i++) {
          salvo[i] = shooter.aim();
        }
        for (int i = 0; i < shots; i++) {
          shooter.observe(salvo[i], hiddenFleet.fire(salvo[i]));
          fired++;
          if (hiddenFleet.allSunk()) {
            return fired;
          }
        }
      }
    }

    Tally tally(boolean withDifferences) {
      Moments shots = moments(gamesByShots, value -> value);
      Tally tally =
          Tally.of(shots.count())
              .withCounts(SHOTS, gamesByShots)
              .withMoments(SHOTS, shots)
              .withMoments(
                  TURNS, moments(gamesByShots, value -> Math.ceilDiv(value, salvo.length)));
      return withDifferences
          ? tally.withMoments(Tally.difference(SHOTS), moments(differences, i -> i - MAX_SHOTS))
          : tally;
    }

    private static Moments moments(long[] counts, IntUnaryOperator valueAt) {
      return IntStream.range(0, counts.length)
          .filter(i -> counts[i] > 0)
          .mapToObj(i -> Moments.of(valueAt.applyAsInt(i), counts[i]))
          .reduce(Moments.NONE, Moments::plus);
    }
  }
}
