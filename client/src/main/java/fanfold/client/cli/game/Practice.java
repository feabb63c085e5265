package fanfold.client.cli.game;

import fanfold.client.cli.terminal.Prompt;
import fanfold.core.internal.play.GameLoop;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.List;
import java.util.Optional;

/**
 * A game between people at the keyboard and the computer. A subclass supplies the game's prompts
 * and messages, and parses its moves.
 */
public abstract class Practice<M> {
  protected final Prompt prompt;

  protected Practice(Prompt prompt) {
    this.prompt = prompt;
  }

  /** Plays until the game ends or the person leaves. */
  public final void play(GameLoop loop, State<M> game, Player<M> computer) {
    prompt.say(help());
    try {
      loop.finish(
          game,
          (state, moves, draws) -> {
            if (isPerson(state.actor())) {
              return settled(moves).orElseGet(() -> ask(moves));
            }
            M move = computer.choose(state, moves, draws);
            announce(move);
            return move;
          });
      showResult();
    } catch (Prompt.Left _) {
      prompt.say("You left the game.");
    }
  }

  protected abstract boolean isPerson(int seat);

  /** One line that says what to type. */
  protected abstract String help();

  /** The person's move, if it is known without asking. */
  protected Optional<M> settled(List<M> moves) {
    return Optional.empty();
  }

  /** Shows the position, and returns the word to prompt with. */
  protected abstract String showPosition(List<M> moves);

  protected abstract void showHint(List<M> moves);

  /**
   * The move that an answer in lower case names.
   *
   * @throws fanfold.core.BadInput if it names none
   */
  protected abstract M read(String answer, List<M> moves);

  /** Tells of the computer's move, before it is made. */
  protected void announce(M move) {}

  protected abstract void showResult();

  private M ask(List<M> moves) {
    return prompt.askUntil(
        showPosition(moves),
        answer -> {
          switch (answer) {
            case "help", "?" -> prompt.say(help());
            case "hint", "h" -> showHint(moves);
            default -> {
              return Optional.of(read(answer, moves));
            }
          }
          return Optional.empty();
        });
  }
}
