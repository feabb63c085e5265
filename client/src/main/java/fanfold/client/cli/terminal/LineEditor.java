package fanfold.client.cli.terminal;

import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** A terminal's keyboard, with editing and the history of this command. */
final class LineEditor implements Keyboard {
  private @Nullable LineReader reader;

  @Override
  public Optional<String> readLine(String prompt) {
    // Most commands ask nothing, and should not wait for JLine to start.
    if (reader == null) {
      reader =
          LineReaderBuilder.builder()
              .terminal(Uncheck.get(() -> TerminalBuilder.builder().dumb(true).build()))
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .build();
    }
    try {
      return Optional.of(reader.readLine(prompt.replace("%", "%%")));
    } catch (EndOfFileException | UserInterruptException _) {
      return Optional.empty();
    }
  }
}
