package fanfold.client.cli.cloud;

import fanfold.client.cli.common.Terminal;
import fanfold.client.deploy.Stack;
import java.io.IOException;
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
    int status = stack.delete(terminal.live() && !noPrompts);
    if (status == 0) {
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
}
