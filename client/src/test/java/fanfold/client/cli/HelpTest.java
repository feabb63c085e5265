package fanfold.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.terminal.Terminal;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Stream<String> commands() {
    return below(Main.commandLine(Terminal.ofProcess(), ""));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasHelpWithAnExample(String command) throws IOException {
    Cli help = Cli.run((command + " --help").substring("fanfold ".length()));
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("Example");
    Snapshot.verify("help/" + command.replace(' ', '-'), help.out());
  }

  private static Stream<String> below(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().qualifiedName()),
        command.getSubcommands().values().stream().flatMap(HelpTest::below));
  }
}
