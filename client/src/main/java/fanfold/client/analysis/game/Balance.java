package fanfold.client.analysis.game;

import fanfold.client.internal.check.GameSetUp;
import fanfold.client.internal.text.Format;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.TrialCost;
import fanfold.core.internal.Wire;
import fanfold.core.internal.play.BalancePlan;
import fanfold.core.internal.play.Players;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Measures the balance of a study's game, under each of its candidates' rules.
 *
 * <pre>{@code
 * Study pig = Study.ofSource(1, Path.of("Pig.java")).vary("bonus", 0, 4);
 * for (GameBalance each : Balance.of(pig).run()) {
 *   System.out.println(each.variant() + " " + each.seats());
 * }
 * }</pre>
 */
public final class Balance {
  /** The most rule variants that are compared. */
  public static final int MOST_VARIANTS = 16;

  // The seconds of one core that each part gets by default. Two cores then take about a minute.
  private static final double MAIN_GAMES = 40;
  private static final double WORTH = 24;
  private static final double EACH_RUNG = 9;
  private static final double EACH_CHALLENGE = 3;

  private static final long LEAST_GAMES = 10;
  private static final long LEAST_USUAL_GAMES = 20;
  private static final long MOST_USUAL_GAMES = 100_000;

  /**
   * When there are fewer main games than usual, the other parts shrink too, but not below this many
   * games.
   */
  private static final long ENOUGH_FOR_A_PART = 400;

  /**
   * A replayed game's cost as a share of a full one's. It repeats its first moves without
   * searching.
   */
  private static final double SHARE_OF_A_REPLAY = 0.75;

  private final Study study;
  private final List<GameSetUp> variants;
  private final String player;
  private final MoveSurvey survey;

  private Balance(Study study) {
    if (study.candidates().size() > MOST_VARIANTS) {
      throw new BadInput("a balance report compares at most " + MOST_VARIANTS + " variants");
    }
    variants =
        study.candidates().stream()
            .map(each -> GameSetUp.require(study.simulation(), study.parameters(), each))
            .toList();
    player = study.players().orElseGet(variants.getFirst()::usualPlayer);
    if (player.contains(",")) {
      throw new BadInput("seats compare only if one player has them all, so name just one");
    } else if (variants.stream().anyMatch(each -> each.variant().players() < 2)) {
      throw new BadInput("a balance report needs two seats or more. Use run for a game of one");
    }
    this.study = study.playedBy(player);
    survey = MoveSurvey.of(variants.stream().map(GameSetUp::variant).toList());
  }

  /**
   * Checks the game, and plans its report.
   *
   * @throws BadInput unless it is a game for several seats that keeps the rules of its interface
   */
  public static Balance of(Study study) {
    return new Balance(study);
  }

  /** As many main games as end within about a minute on two cores, with all other parts. */
  public long usualGames() {
    return Math.clamp(
        TrialCost.ofSeconds(secondsPerDeal(player)).roundTrialsIn(MAIN_GAMES),
        LEAST_USUAL_GAMES,
        MOST_USUAL_GAMES);
  }

  /** Such as {@code 3,000 games of mcts:100}. */
  public String describe(long games) {
    return Format.count(games, "game") + " of " + player;
  }

  /** Plays the usual number of games. */
  public List<GameBalance> run() {
    return run(usualGames());
  }

  /**
   * Plays so many main games of each variant, on the same deals. The other parts grow with them.
   */
  public List<GameBalance> run(long games) {
    if (games < LEAST_GAMES) {
      throw new BadInput("a balance report needs at least " + LEAST_GAMES + " games");
    }
    double main = secondsPerDeal(player);
    BalancePlan plan =
        new BalancePlan(
            survey.kinds(),
            every(games, WORTH / (main * survey.kindsASeatTakes() * SHARE_OF_A_REPLAY)),
            ladder()
                .map(
                    rung ->
                        new BalancePlan.Rung(
                            rung,
                            every(games, EACH_RUNG / secondsPerDeal(rung)),
                            every(games, EACH_CHALLENGE / secondsPerChallenge(rung))))
                .toList());
    return study
        .with(BalancePlan.PARAMETER.name(), Wire.write(plan))
        .phase("balance")
        .reporting(BalanceTally.STATISTICS.toArray(String[]::new))
        .run(games)
        .stream()
        .map(result -> new BalanceTally(result, plan).read(player, survey.leftOut()))
        .toList();
  }

  /**
   * The players to compare with the main one, weakest first: random, greedy, and up to two tree
   * searches.
   */
  private Stream<String> ladder() {
    OptionalInt own = Players.simulationsOf(player);
    int top = own.orElseGet(variants.getFirst().speed()::usualSimulations);
    Stream<Integer> budgets =
        own.isPresent() ? Stream.of(top / 10, top * 3 / 10) : Stream.of(top * 3 / 10, top);
    return Stream.concat(
            Stream.of(Players.RANDOM, Players.GREEDY),
            budgets.filter(simulations -> simulations > 2).map(Players::search))
        .filter(rung -> !rung.equals(player));
  }

  /**
   * How many main games to play for each game of another part of the report.
   *
   * @param usual how many games of that part fit in its default time
   */
  private long every(long games, double usual) {
    double scaled = Math.max(usual * games / usualGames(), Math.min(usual, ENOUGH_FOR_A_PART));
    return Math.clamp(Math.round(games / scaled), 1, games / 4);
  }

  private double secondsPerDeal(String everyone) {
    return sum(each -> each.speed().secondsPerGame(everyone));
  }

  private double secondsPerChallenge(String rung) {
    return sum(
        each -> {
          int seats = each.variant().players();
          return (each.speed().secondsPerGame(rung)
                  + (seats - 1) * each.speed().secondsPerGame(player))
              / seats;
        });
  }

  private double sum(ToDoubleFunction<GameSetUp> seconds) {
    return variants.stream().mapToDouble(seconds).sum();
  }
}
