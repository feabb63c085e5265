package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.SelfPlay;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.TextOrFile;
import fanfold.client.dispatch.Rounds;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.rules.Rules;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The weights by which {@code regular} and {@code expert} play. */
final class WeightsOption {
  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description =
          "Weights from sushi train, for regular and expert (default: those that ship, or a short training).")
  @Nullable String file;

  /** Empty for the weights that ship. It may play games, so check all input first. */
  String text(Rules rules, CommandContext run) {
    return text(rules, run::textOrFile, run.session(), run::note);
  }

  String text(
      Rules rules, Function<String, TextOrFile> files, Rounds rounds, Consumer<String> notes) {
    return file == null
        ? SelfPlay.weightsFor(rules, rounds, notes)
        : files.apply(file).readFile(Weights::parse).toString();
  }
}
