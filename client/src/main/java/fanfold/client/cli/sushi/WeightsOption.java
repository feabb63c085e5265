package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.WeightsCache;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.run.Session;
import fanfold.client.study.Study;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.learning.WeightsFile;
import fanfold.games.sushigo.rules.Rules;
import java.nio.file.Path;
import java.util.Optional;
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
    return text(rules, run::textOrFile, run::remark, run.cache(), run.session(), run::note);
  }

  /** The same for each of several rule sets. Any training is local, and no part of the run. */
  String trainedApart(Rules rules, CommandContext run) {
    try (Session own = Study.of(SushiGo.NAME, run.seed()).open()) {
      return text(rules, run::textOrFile, run::remark, run.cache(), own, run::note);
    }
  }

  /** The same for a command that keeps no run. */
  String text(Rules rules, Session session, Prompt prompt) {
    return text(
        rules, TextOrFile::of, prompt::say, prompt.terminal().cache(), session, prompt::say);
  }

  private String text(
      Rules rules,
      Function<String, TextOrFile> files,
      Consumer<String> remarks,
      Path cache,
      Session session,
      Consumer<String> notes) {
    return given(rules, files, remarks)
        .orElseGet(() -> new WeightsCache(cache).weightsFor(rules, session, notes));
  }

  /** The weights of the option's file, if it is given. */
  Optional<String> given(
      Rules rules, Function<String, TextOrFile> files, Consumer<String> remarks) {
    return Optional.ofNullable(file)
        .map(name -> files.apply(name).readFile(text -> WeightsFile.read(text, rules, remarks)))
        .map(Weights::toString);
  }
}
