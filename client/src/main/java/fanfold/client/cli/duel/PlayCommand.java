package fanfold.client.cli.duel;

import fanfold.client.cli.common.Prompt;
import fanfold.client.cli.common.SeedOption;
import fanfold.client.cli.common.Terminal;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.games.duel.Duel;
import fanfold.games.duel.Position;
import fanfold.games.duel.Rules;
import fanfold.games.duel.Solver;
import fanfold.games.duel.Strategy;
import java.util.Optional;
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
  private static final String HELP = "Type a number, hint or quit.";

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
    prompt.say(HELP);
    try {
      Position end = playOut(start, opponent, prompt);
      String winner =
          opponent == null
              ? seatOf(!end.isFirstPlayersTurn()) + " wins: "
              : isYourTurn(end) ? "Your opponent wins: " : "You win: ";
      prompt.say(
          end.winningSet()
              .map(
                  set ->
                      winner + DuelText.sum(end.rules(), set) + " = " + end.rules().target() + ".")
              .orElse("It is a draw."));
    } catch (Prompt.Left _) {
      prompt.say("You left the game.");
    }
  }

  private Position playOut(Position start, @Nullable Strategy opponent, Prompt prompt) {
    Solver solver = new Solver(start.rules());
    Draws draws = Draws.named(seedOption.value() + "/duel");
    Position position = start;
    while (!position.isOver()) {
      if (opponent == null || isYourTurn(position)) {
        position = afterYourPick(position, solver, prompt);
      } else {
        int bubble = opponent.pick(position, solver, draws);
        prompt.say("Your opponent picks " + position.rules().numberOn(bubble) + ".");
        position = position.after(bubble);
      }
    }
    return position;
  }

  private boolean isForTwoPeople() {
    return first != null && second != null && isYou(first) && isYou(second);
  }

  private static String seatOf(boolean first) {
    return first ? "The first player" : "The second player";
  }

  private Strategy opponent() {
    if (!isYou(first) && !isYou(second)) {
      throw new BadInput("name one opponent, with --first or --second; you are the other player");
    } else if (!isYou(first)) {
      return Duel.FIRST.reader().apply(String.valueOf(first));
    }
    return isYou(second) ? Strategy.PERFECT : Duel.SECOND.reader().apply(String.valueOf(second));
  }

  private boolean isYourTurn(Position position) {
    boolean youAreSecond = !isYou(first) || (first == null && second != null && isYou(second));
    return position.isFirstPlayersTurn() != youAreSecond;
  }

  private static boolean isYou(@Nullable String seat) {
    return seat == null || seat.strip().matches("(?i)you|me|human|person|friend");
  }

  private Position afterYourPick(Position position, Solver solver, Prompt prompt) {
    Rules rules = position.rules();
    prompt.say(
        (isForTwoPeople() ? "\n" + seatOf(position.isFirstPlayersTurn()) + " picks." : "")
            + "\nYou:      "
            + DuelText.hand(rules, position.mover()));
    prompt.say("Opponent: " + DuelText.hand(rules, position.opponent()));
    prompt.say("Free:     " + DuelText.hand(rules, position.free()));
    if (hints) {
      prompt.say(DuelText.picks(position, solver));
    }
    return prompt.askUntil(
        "Your pick",
        answer -> {
          if (answer.matches("hint|h|\\?")) {
            prompt.say(DuelText.picks(position, solver));
          } else if (answer.equals("help")) {
            prompt.say(HELP);
          } else if (position.after(answer).picks() == position.picks() + 1) {
            return Optional.of(position.after(answer));
          } else {
            throw new BadInput("type one number, hint or quit");
          }
          return Optional.empty();
        });
  }
}
