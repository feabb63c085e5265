package fanfold.client.cli.cloud;

import fanfold.client.cli.common.StoredArguments;
import fanfold.client.cli.common.Terminal;
import fanfold.client.deploy.Stack;
import fanfold.client.deploy.StagedTemplate;
import fanfold.core.BadInput;
import fanfold.core.Simulation;
import fanfold.core.internal.SimulationJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Deploys the template, and says what to run next. */
@Command(
    name = "deploy",
    sortOptions = false,
    customSynopsis = "fanfold deploy [OPTIONS] [OPTIONS OF SAM DEPLOY]",
    description = "Deploys the function to AWS, with the SAM CLI.",
    footer = {"", "Example:", "  fanfold deploy --jar queue.jar --region eu-west-1"})
public final class DeployCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "Put your own simulations in it, in place of any that were deployed before.")
  @Nullable Path jar;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Put a data file in it too, of up to 50 MB. Repeat it for several.")
  List<Path> data = new ArrayList<>();

  @Mixin StackOptions options;

  @Unmatched List<String> forSam = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = Terminal.of(spec);
    Optional<SimulationJar> own = Optional.ofNullable(jar).map(SimulationJar::open);
    if (own.isEmpty() && !data.isEmpty()) {
      throw new BadInput("--data is for a simulation of your own, so it needs --jar");
    }
    Stack stack = options.stack();
    Path template = StagedTemplate.of(StackOptions.home(), own, data);
    terminal.err().println(contents(own));
    int status = 0;
    if (stack.existsOnLocalStack()) {
      terminal
          .err()
          .println("LocalStack cannot update this stack, so it is deleted and made anew.");
      status = stack.delete(false);
    }
    if (status == 0) {
      status =
          stack.deploy(
              template, Stream.concat(options.forSam().stream(), forSam.stream()).toList());
    }
    if (status == 0) {
      terminal
          .out()
          .printf(
              "Check the function, then run a search on it:%n  %1$s doctor %2$s%n  %1$s sushi search --backend lambda %2$s%n",
              StoredArguments.launcher(), options.forRuns(stack));
    }
    return status;
  }

  private String contents(Optional<SimulationJar> own) {
    return own.map(
            loaded ->
                "The function will hold Fanfold's simulations and, in place of any earlier jar, %s (%s)."
                    .formatted(
                        jar,
                        String.join(
                            ", ", loaded.simulations().stream().map(Simulation::name).toList())))
        .orElse(
            "The function will hold Fanfold's simulations only. A jar that was deployed before is taken out; to keep it, add --jar FILE.");
  }
}
