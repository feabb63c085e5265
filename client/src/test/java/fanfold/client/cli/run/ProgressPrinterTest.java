package fanfold.client.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.terminal.Keyboard;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.dispatch.CallTotals;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProgressPrinterTest {
  @Test
  void theTimeLeftIsNotToldFromTheFirstFewTrials() throws InterruptedException {
    assertThat(firstLineAfter(2)).contains("0% done").doesNotContain("left");
    assertThat(firstLineAfter(5_000)).contains("5% done", "left");
  }

  private static String firstLineAfter(int trials) throws InterruptedException {
    StringWriter shown = new StringWriter();
    PrintWriter screen = new PrintWriter(shown);
    Keyboard keyboard = Keyboard.of(new BufferedReader(Reader.nullReader()), screen);
    ProgressPrinter printer =
        new ProgressPrinter(
            new Terminal(keyboard, screen, screen, false, true, Path.of(""), Path.of("")),
            1,
            false);
    while (shown.toString().isEmpty()) {
      Thread.sleep(20);
      printer.progress(
          trials, 100_000, new CallTotals(0, 0, 0, 0, 0, 0, 0, trials, 0, 0, 0, 0, 0, ""));
    }
    return shown.toString();
  }
}
