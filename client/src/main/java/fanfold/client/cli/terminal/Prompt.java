package fanfold.client.cli.terminal;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Talks to the person at the keyboard. */
public record Prompt(Terminal terminal) {
  /** The input ended, or the person typed {@code quit}. */
  public static final class Left extends RuntimeException {}

  public void say(String text) {
    terminal.out().println(text);
  }

  /**
   * Asks once, and passes the answer to {@code take} in lower case, unless it is blank. If {@code
   * take} refuses it, prints the reason.
   */
  public void ask(String question, Consumer<String> take) {
    String line = terminal.keyboard().readLine(question + "> ").orElseThrow(Left::new);
    String answer = line.replace("\ufeff", "").strip().toLowerCase(Locale.ROOT);
    if (answer.matches("q|quit|exit")) {
      throw new Left();
    }
    try {
      if (!answer.isEmpty()) {
        take.accept(answer);
      }
    } catch (BadInput e) {
      say("Try again: " + e.getMessage() + ".");
    }
  }

  /** Asks until an answer gives a value. One that only asks for help gives none. */
  public <T> T askUntil(String question, Function<String, Optional<T>> read) {
    List<T> values = new ArrayList<>();
    while (values.isEmpty()) {
      ask(question, answer -> read.apply(answer).ifPresent(values::add));
    }
    return values.getFirst();
  }
}
