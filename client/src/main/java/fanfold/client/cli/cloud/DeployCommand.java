package fanfold.client.cli.cloud;

import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.StoredArguments;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.deploy.FunctionChoices;
import fanfold.client.deploy.Stack;
import fanfold.client.deploy.StagedTemplate;
import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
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
    footer = {"", "Example:", "  fanfold deploy --region eu-west-1"})
public final class DeployCommand implements Callable<Integer> {
  enum Architecture {
    ARM64,
    X86_64;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static final class Timeout implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      long seconds = Math.ceilDiv(new Converters.Time().convert(text).toMillis(), 1000);
      if (seconds < 3 || seconds > 900) {
        throw new BadInput("must be from 3s to 15m, not " + BadInput.quote(text));
      }
      return (int) seconds;
    }
  }

  @Spec CommandSpec spec;

  @Option(
      names = {"--jar", "--data"},
      hidden = true)
  List<String> needless = new ArrayList<>();

  @Option(
      names = "--architecture",
      paramLabel = "arm64|x86_64",
      description = "The function's processor (default: arm64, which some regions lack).")
  @Nullable Architecture architecture;

  @Option(
      names = "--no-snap-start",
      description = "For a region without SnapStart. Cold starts are then billed, and slower.")
  boolean noSnapStart;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = Timeout.class,
      description = "The longest that a call, and so a trial, may take: up to 15m (default: 30s).")
  @Nullable Integer timeout;

  @Mixin StackOptions options;

  @Unmatched List<String> forSam = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = Terminal.of(spec);
    if (!needless.isEmpty()) {
      terminal
          .err()
          .println("--jar and --data are not needed here: a run uploads its own jar and data.");
    }
    Stack stack = options.stack();
    FunctionChoices choices =
        new FunctionChoices(
            Optional.ofNullable(architecture).map(Architecture::toString),
            noSnapStart,
            timeout == null ? OptionalInt.empty() : OptionalInt.of(timeout));
    Path template = StagedTemplate.of(StackOptions.home(), choices);
    terminal
        .err()
        .println("It will run on " + FunctionChoices.describe(Files.readString(template)) + ".");
    int status = 0;
    if (stack.existsOnLocalStack()) {
      terminal
          .err()
          .println("LocalStack cannot update this stack, so it is deleted and made anew.");
      status = stack.delete();
    }
    if (status == 0) {
      status = stack.deploy(template, options.forSam(forSam));
    }
    if (status == 0) {
      terminal
          .out()
          .printf(
              "Check the function, then run a search on it:%n  %1$s doctor %2$s%n  %1$s sushi search --backend lambda %2$s%n",
              StoredArguments.launcher(), options.forRuns(stack));
    } else {
      terminal
          .err()
          .printf(
              "The deploy failed. If the region lacks arm64 or SnapStart, add --architecture x86_64 or --no-snap-start."
                  + " If the stack is in ROLLBACK_COMPLETE, remove it first with `%s undeploy`, naming the same stack and region.%n",
              StoredArguments.launcher());
    }
    return status;
  }
}
