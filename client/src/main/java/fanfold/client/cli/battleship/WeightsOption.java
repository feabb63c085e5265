package fanfold.client.cli.battleship;

import fanfold.client.cli.options.TextOrFile;
import fanfold.games.battleship.NamedRules;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.shooters.WeightsText;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The weights by which {@code robust} shoots. */
final class WeightsOption {
  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "Weights for robust, from battleship train. Each named rule set has its own.")
  @Nullable String file;

  /** Empty without the option. */
  String text(Rules rules, Function<String, TextOrFile> files) {
    if (file == null) {
      return "";
    }
    Positions positions = new Positions(rules);

    return files
        .apply(file)
        .readFile(text -> WeightsText.of(WeightsText.parse(text, positions), positions));
  }

  /** Says so if robust has to shoot without weights. */
  Optional<String> remark(Rules rules) {
    return Optional.of(
            "No weights ship for these rules, so robust expects a random fleet. `battleship train` makes some.")
        .filter(_ -> file == null && NamedRules.of(rules).isEmpty());
  }
}
