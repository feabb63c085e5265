package fanfold.games.duel;

import static java.util.stream.Collectors.toMap;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.LruCache;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.play.Game;
import fanfold.core.play.Player;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deep Sea Duel. A trial is a game between the strategies {@code first} and {@code second}, unless
 * players are named as for any other game.
 */
public final class Duel implements Game<DuelState.Pick> {
  public static final String NAME = "duel";

  public static final String FIRST_WINS = "firstWins";
  public static final String DRAWS = "draws";
  public static final String SECOND_WINS = "secondWins";

  public static final Parameter<String> NUMBERS =
      Parameter.text("numbers", "Nine or sixteen different numbers.", "1...9");
  public static final Parameter<String> TARGET =
      Parameter.text("target", "The winning sum; by default the total divided by 3 or 4.", "");
  public static final Parameter<String> MOVES =
      Parameter.text("moves", "The numbers picked so far, in order.", "");
  public static final Parameter<Strategy> FIRST =
      Parameter.choice("first", "random, blocker or perfect.", Strategy.RANDOM);
  public static final Parameter<Strategy> SECOND =
      Parameter.choice("second", "random, blocker or perfect.", Strategy.RANDOM);

  private record CachedSolver(String numbers, String target, Rules rules, Solver solver) {}

  // Solving can take longer than a batch, so the solver of the latest rules is kept. The cache does
  // not affect results.
  private @Nullable CachedSolver cached;
  private final LruCache<Settings, Position> starts = new LruCache<>(256);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(NUMBERS, TARGET, MOVES, FIRST, SECOND);
  }

  @Override
  public DuelState start(Settings settings, Draws draws) {
    return new DuelState(startOf(settings));
  }

  @Override
  public Map<String, Player<DuelState.Pick>> ownPlayers(Settings settings) {
    Solver solver = solverFor(settings).solver();
    return Stream.of(Strategy.BLOCKER, Strategy.PERFECT)
        .collect(toMap(Parameter::wordFor, strategy -> DuelState.playerOf(strategy, solver)));
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    if (!settings.get(Player.PARAMETER).isEmpty()) {
      return Game.super.setUp(settings, sheet);
    }
    Position start = startOf(settings);
    Solver solver = solverFor(settings).solver();
    Strategy[] seats = {settings.get(FIRST), settings.get(SECOND)};
    Sheet.Chance firstWins = sheet.chance(FIRST_WINS);
    Sheet.Chance drawn = sheet.chance(DRAWS);
    Sheet.Chance secondWins = sheet.chance(SECOND_WINS);
    return draws -> {
      DuelState game = new DuelState(start);
      while (!game.isOver()) {
        game.take(seats[game.actor()].pick(game.position(), solver, draws));
      }
      (game.score(0) > 0 ? firstWins : game.score(1) > 0 ? secondWins : drawn).record(true);
    };
  }

  /** Returns the position, or throws {@link BadInput} if the game is over. */
  public static Position requireUnfinished(Position position) {
    if (position.isOver()) {
      throw new BadInput("the game is over after these moves");
    }
    return position;
  }

  private Position startOf(Settings settings) {
    return starts.get(
        settings,
        () ->
            requireUnfinished(
                Position.start(solverFor(settings).rules()).after(settings.get(MOVES))));
  }

  private synchronized CachedSolver solverFor(Settings settings) {
    String numbers = settings.get(NUMBERS);
    String target = settings.get(TARGET);
    if (cached == null || !cached.numbers().equals(numbers) || !cached.target().equals(target)) {
      Rules rules = Rules.parse(numbers, target);
      cached = new CachedSolver(numbers, target, rules, new Solver(rules));
    }
    return cached;
  }
}
