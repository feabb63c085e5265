package fanfold.client.cli.cloud;

import fanfold.client.cli.terminal.Prompt;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.deploy.Stack;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Removes a stack, and says what SAM leaves behind. */
@Command(
    name = "undeploy",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Removes the function, its uploads, its logs and its role from AWS, with the SAM CLI.",
    footer = {"", "Example:", "  fanfold undeploy --region eu-west-1"})
public final class UndeployCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin StackOptions options;

  @Option(names = "--no-prompts", description = "Do not ask first. Only a terminal is asked.")
  boolean noPrompts;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = Terminal.of(spec);
    Stack stack = options.stack();
    // Ask here, because SAM's own prompt would come after the uploads have been deleted.
    if (terminal.live() && !noPrompts && !isConfirmed(stack, terminal)) {
      return 1;
    }
    int status = stack.delete();
    if (status != 0) {
      terminal
          .err()
          .println(
              "If the stack's bucket of uploads was not empty, empty it in the S3 console and try again.");
    } else {
      terminal
          .out()
          .println(
              ("SAM's bucket stays, in the stack aws-sam-cli-managed-default of %s, which all SAM projects share."
                      + " It is versioned, so it still holds each deployed jar of Fanfold's, as an old version under %s/,"
                      + " and S3 bills for them. To be rid of them, choose Show versions in the S3 console and delete that folder.")
                  .formatted(stack.region(), stack.bucketFolder()));
    }
    return status;
  }

  private static boolean isConfirmed(Stack stack, Terminal terminal) {
    try {
      return new Prompt(terminal)
          .askUntil(
              "Remove the stack %s from %s? (yes or no)".formatted(stack.name(), stack.region()),
              answer -> Optional.of(answer.matches("y|yes")));
    } catch (Prompt.Left _) {
      return false;
    }
  }
}
