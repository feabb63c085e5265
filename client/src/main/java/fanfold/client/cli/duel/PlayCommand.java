package fanfold.client.cli.duel;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Main;
import fanfold.client.cli.Terminal;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.games.duel.Duel;
import fanfold.games.duel.Position;
import fanfold.games.duel.Rules;
import fanfold.games.duel.Solver;
import fanfold.games.duel.Strategy;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Lets a person play a strategy. */
@Command(
    name = "play",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Play against random, blocker or perfect. Type a number, hint or quit.",
    footer = {"", "Example:", "  fanfold duel play --second blocker --hints"})
final class PlayCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin BubbleOptions options;

  @Option(names = "--first", paramLabel = "WHO", description = "Your opponent, who picks first.")
  @Nullable String first;

  @Option(
      names = "--second",
      paramLabel = "WHO",
      description = "Your opponent, who picks after you (default: perfect).")
  @Nullable String second;

  @Option(names = "--hints", description = "Show a hint before each of your picks.")
  boolean hints;

  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = Converters.Seed.class,
      description = "The same seed gives the same replies (default: random).")
  long seed = ThreadLocalRandom.current().nextLong();

  @Override
  public Integer call() throws IOException {
    Position position = Duel.unfinished(options.position());
    Strategy opponent = opponent();
    Rules rules = position.rules();
    Solver solver = new Solver(rules);
    Draws draws = Draws.named(seed + "/duel");
    Terminal terminal = Main.terminalOf(spec);
    PrintWriter out = terminal.out();
    out.println(Words.title(rules) + "\nType a number, hint or quit.");
    while (!position.isOver()) {
      if (isYourTurn(position)) {
        Optional<Position> next = ask(position, solver, terminal);
        if (next.isEmpty()) {
          out.println("\nYou left the game.");
          return 0;
        }
        position = next.get();
      } else {
        int bubble = opponent.pick(position, solver, draws);
        out.println("Your opponent picks " + rules.numberOn(bubble) + ".");
        position = position.after(bubble);
      }
    }
    String winner = isYourTurn(position) ? "Your opponent wins: " : "You win: ";
    out.println(
        position
            .winningSet()
            .map(set -> winner + Words.sum(rules, set) + " = " + rules.target() + ".")
            .orElse("It is a draw."));
    return 0;
  }

  private Strategy opponent() {
    if (!isYou(first) && !isYou(second)) {
      throw new BadInput("name one opponent, with --first or --second; the other seat is yours");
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
    return seat == null || seat.strip().matches("(?i)you|me|human");
  }

  /** The position after the person's pick, unless they leave. */
  private Optional<Position> ask(Position position, Solver solver, Terminal terminal)
      throws IOException {
    Rules rules = position.rules();
    PrintWriter out = terminal.out();
    out.println("\nYou:      " + Words.hand(rules, position.mover()));
    out.println("Opponent: " + Words.hand(rules, position.waiter()));
    out.println("Free:     " + Words.hand(rules, position.free()));
    if (hints) {
      out.println(Words.picks(position, solver));
    }
    while (true) {
      out.print("Your pick: ");
      out.flush();
      String line = terminal.in().readLine();
      switch (line == null ? "quit" : line.strip().toLowerCase(Locale.ROOT)) {
        case "quit", "q", "exit" -> {
          return Optional.empty();
        }
        case "hint", "h", "?" -> out.println(Words.picks(position, solver));
        case String pick -> {
          try {
            Position next = position.after(pick);
            if (next.picks() == position.picks() + 1) {
              return Optional.of(next);
            }
            out.println("Type one number, hint or quit.");
          } catch (BadInput e) {
            out.println(e.getMessage() + ".");
          }
        }
      }
    }
  }
}
