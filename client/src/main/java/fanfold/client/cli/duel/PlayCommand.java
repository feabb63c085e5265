package fanfold.client.cli.duel;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.cli.options.SeedOption;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.cli.terminal.Terminal;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.internal.play.GameLoop;
import fanfold.core.play.Player;
import fanfold.games.duel.Duel;
import fanfold.games.duel.DuelState;
import fanfold.games.duel.Position;
import fanfold.games.duel.Solver;
import fanfold.games.duel.Strategy;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Plays a game between the user and a strategy. */
@Command(
    name = "play",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Plays a game against you. Your opponent is random, blocker or perfect.",
    footer = {"", "Example:", "  fanfold duel play --second blocker --hints"})
final class PlayCommand implements Runnable {
  @Spec CommandSpec spec;
  @Mixin BubbleOptions options;

  @Option(
      names = "--first",
      paramLabel = "WHO",
      description =
          "The opponent's strategy, if it picks first. Give human for both seats to play with a friend.")
  @Nullable String first;

  @Option(
      names = "--second",
      paramLabel = "WHO",
      description = "The opponent's strategy, if it picks second (default: perfect).")
  @Nullable String second;

  @Option(names = "--hints", description = "Show a hint before each of your picks.")
  boolean hints;

  @Mixin SeedOption seedOption;

  @Override
  public void run() {
    Position start = Duel.requireUnfinished(options.position());
    Strategy opponent = isForTwoPeople() ? null : opponent();
    Prompt prompt = new Prompt(Terminal.of(spec));
    prompt.say(DuelText.title(start.rules()));
    prompt.say(
        opponent == null
            ? "Two people take turns at this keyboard."
            : "Your opponent uses the strategy '"
                + Parameter.wordFor(opponent)
                + "'. Seed "
                + seedOption.value());
    DuelState game = new DuelState(start);
    Solver solver = new Solver(start.rules());
    Player<DuelState.Pick> computer =
        DuelState.playerOf(requireNonNullElse(opponent, Strategy.PERFECT), solver);
    Draws draws = Draws.named(seedOption.value() + "/duel");
    new PracticeDuel(prompt, game, solver, people(), hints)
        .play(new GameLoop(), game, (state, moves, _) -> computer.choose(state, moves, draws));
  }

  private boolean isForTwoPeople() {
    return first != null && second != null && isYou(first) && isYou(second);
  }

  private Strategy opponent() {
    if (!isYou(first) && !isYou(second)) {
      throw new BadInput("name one opponent, with --first or --second; you are the other player");
    } else if (!isYou(first)) {
      return Duel.FIRST.reader().apply(String.valueOf(first));
    }
    return isYou(second) ? Strategy.PERFECT : Duel.SECOND.reader().apply(String.valueOf(second));
  }

  private Set<Integer> people() {
    boolean youAreSecond = !isYou(first) || (first == null && second != null && isYou(second));
    return isForTwoPeople() ? Set.of(0, 1) : Set.of(youAreSecond ? 1 : 0);
  }

  private static boolean isYou(@Nullable String seat) {
    return seat == null || seat.strip().matches("(?i)you|me|human|person|friend");
  }
}
