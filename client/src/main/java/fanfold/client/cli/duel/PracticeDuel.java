package fanfold.client.cli.duel;

import fanfold.client.cli.game.Practice;
import fanfold.client.cli.terminal.Prompt;
import fanfold.core.BadInput;
import fanfold.games.duel.DuelState;
import fanfold.games.duel.DuelState.Pick;
import fanfold.games.duel.Position;
import fanfold.games.duel.Solver;
import java.util.List;
import java.util.Set;

/** The prompts and messages of a practice duel. */
final class PracticeDuel extends Practice<Pick> {
  private final DuelState game;
  private final Solver solver;
  private final Set<Integer> people;
  private final boolean alwaysHints;

  PracticeDuel(
      Prompt prompt, DuelState game, Solver solver, Set<Integer> people, boolean alwaysHints) {
    super(prompt);
    this.game = game;
    this.solver = solver;
    this.people = people;
    this.alwaysHints = alwaysHints;
  }

  @Override
  protected boolean isPerson(int seat) {
    return people.contains(seat);
  }

  @Override
  protected String help() {
    return "Type a number, hint or quit.";
  }

  @Override
  protected String showPosition(List<Pick> moves) {
    prompt.say(
        (people.size() > 1 ? "\n" + nameOf(game.actor()) + " picks.\n" : "\n")
            + game.view(game.actor()));
    if (alwaysHints) {
      showHint(moves);
    }
    return "Your pick";
  }

  @Override
  protected void showHint(List<Pick> moves) {
    prompt.say(DuelText.picks(game.position(), solver));
  }

  @Override
  protected Pick read(String answer, List<Pick> moves) {
    Position after = game.position().after(answer);
    return moves.stream()
        .filter(pick -> game.position().after(pick.bubble()).equals(after))
        .findFirst()
        .orElseThrow(() -> new BadInput("type one number, hint or quit"));
  }

  @Override
  protected void announce(Pick move) {
    prompt.say("Your opponent picks " + move + ".");
  }

  @Override
  protected void showResult() {
    Position end = game.position();
    int last = 1 - game.actor();
    String winner =
        people.size() > 1
            ? nameOf(last) + " wins: "
            : isPerson(last) ? "You win: " : "Your opponent wins: ";
    prompt.say(
        end.winningSet()
            .map(
                set -> winner + DuelText.sum(end.rules(), set) + " = " + end.rules().target() + ".")
            .orElse("It is a draw."));
  }

  private static String nameOf(int seat) {
    return seat == 0 ? "The first player" : "The second player";
  }
}
