package fanfold.client.cli.terminal;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.BadInput;
import fanfold.core.SimulationFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** What each kind of failure prints and exits with. */
public final class Failures {
  private static final int FAILED = 1;
  private static final int BAD_INPUT = 2;
  private static final int AT_COST_CAP = 3;
  private static final int INTERRUPTED = 130;

  private Failures() {}

  /** Prints a failure's cause, and returns the exit status that goes with it. */
  public static int explain(Exception failure, Terminal terminal) {
    return switch (failure) {
      case BadInput e -> fail(terminal, BAD_INPUT, e.getMessage());
      case ParameterException e -> fail(terminal, BAD_INPUT, usageProblem(e));
      case RunStoppedException.AtCostCap e -> fail(terminal, AT_COST_CAP, e.getMessage());
      case RunStoppedException.Interrupted e -> fail(terminal, INTERRUPTED, e.getMessage());
      case RunStoppedException _, SimulationFailure _ ->
          fail(terminal, FAILED, failure.getMessage());
      case UncheckedIOException e -> explain(Objects.requireNonNull(e.getCause()), terminal);
      case IOException e -> fail(terminal, FAILED, "cannot read or write a file: " + e);
      default -> {
        failure.printStackTrace(terminal.err());
        yield fail(terminal, FAILED, "the failure above is a bug in Fanfold");
      }
    };
  }

  private static String usageProblem(ParameterException e) {
    if (e.getCause() instanceof BadInput cause && e.getArgSpec() instanceof OptionSpec option) {
      return option.longestName() + " " + cause.getMessage();
    }
    String hint =
        e instanceof UnmatchedArgumentException unmatched && !unmatched.getSuggestions().isEmpty()
            ? "did you mean " + unmatched.getSuggestions().getFirst() + "?"
            : "see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    return e.getMessage() + "; " + hint;
  }

  private static int fail(Terminal terminal, int status, @Nullable String message) {
    terminal.err().println("fanfold: " + String.valueOf(message).replaceAll("\\p{Cc}+", " "));
    return status;
  }
}
