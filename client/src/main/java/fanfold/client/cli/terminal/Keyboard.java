package fanfold.client.cli.terminal;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** Where a person's answers come from. */
public interface Keyboard {
  /** Shows the prompt, and reads a line. It is empty if the input has ended. */
  Optional<String> readLine(String prompt);

  /** Reads plain lines, as from a pipe. */
  static Keyboard of(BufferedReader in, PrintWriter out) {
    return prompt -> {
      out.print(prompt);
      out.flush();
      Optional<String> line = Optional.ofNullable(Uncheck.get(in::readLine));
      if (line.isEmpty()) {
        out.println();
      }
      return line;
    };
  }
}
