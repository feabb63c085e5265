package fanfold.games.duel;

import fanfold.core.BadInput;
import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deep Sea Duel as a simulation. A trial is a game between two strategies. */
public final class Duel implements Model {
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

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(NUMBERS, TARGET, MOVES, FIRST, SECOND);
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    CachedSolver shared = solverFor(settings.get(NUMBERS), settings.get(TARGET));
    Rules rules = shared.rules();
    Position start = requireUnfinished(Position.start(rules).after(settings.get(MOVES)));
    Strategy[] seats = {settings.get(FIRST), settings.get(SECOND)};
    Sheet.Chance firstWins = sheet.chance(FIRST_WINS);
    Sheet.Chance drawn = sheet.chance(DRAWS);
    Sheet.Chance secondWins = sheet.chance(SECOND_WINS);
    return draws -> {
      int mover = start.mover();
      int opponent = start.opponent();
      for (int turn = start.picks(); turn < rules.bubbles(); turn++) {
        int pick = 1 << seats[turn % 2].pick(rules, mover, opponent, shared.solver(), draws);
        if ((rules.winningPicks(mover) & pick) != 0) {
          (turn % 2 == 0 ? firstWins : secondWins).record(true);
          return;
        }
        int grown = mover | pick;
        mover = opponent;
        opponent = grown;
      }
      drawn.record(true);
    };
  }

  /** Returns the position, or throws {@link BadInput} if the game is over. */
  public static Position requireUnfinished(Position position) {
    if (position.isOver()) {
      throw new BadInput("the game is over after these moves");
    }
    return position;
  }

  private synchronized CachedSolver solverFor(String numbers, String target) {
    if (cached == null || !cached.numbers().equals(numbers) || !cached.target().equals(target)) {
      Rules rules = Rules.parse(numbers, target);
      cached = new CachedSolver(numbers, target, rules, new Solver(rules));
    }
    return cached;
  }
}
