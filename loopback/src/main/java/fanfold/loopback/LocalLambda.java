package fanfold.loopback;

import fanfold.core.BadInput;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Ping;
import fanfold.core.internal.Wire;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The program behind {@code scripts/local-lambda}. */
@Command(
    showDefaultValues = true,
    description = "Serves the function of template.yaml on this machine, without AWS or Docker.")
public final class LocalLambda implements Callable<Integer> {
  private static final int SERVING_PORT = 9001;
  private static final String SCRIPT = Serving.script("scripts/local-lambda");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(names = "--template", hidden = true)
  Path template = Path.of("template.yaml");

  @Mixin NeedlessOptions needless;

  @Option(names = "--port", description = "The port, when serving; 0 for any free one.")
  int port = SERVING_PORT;

  @Option(names = "--processes", description = "How many processes run the function.")
  int processes = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--in-process",
      description =
          "Run each call on its own thread in this process, with no limit on how many run at once.")
  boolean inProcess;

  @Option(
      names = "--quota",
      description = "How many calls may be in flight. Ten times as many may start in a second.")
  int quota = Conditions.AWS.quota();

  @Option(names = "--instant", description = "Do not imitate Lambda's cold starts and round trip.")
  boolean instant;

  @Parameters(
      paramLabel = "COMMAND",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Run this against the endpoint and stop. Without it, serve until Ctrl-C.")
  List<String> command = List.of();

  public static void main(String[] args) {
    Serving.runAndExit(new LocalLambda(), SCRIPT, args);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    ChildCommand child = new ChildCommand(SCRIPT, command);
    try {
      Function function = function();
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    child.stop();
                    function.close();
                  }));
      // Lambda starts Java when the function is deployed, and not in a run's first call.
      function.invoke(Wire.write(Batch.of(Ping.NAME, Map.of(), 0, Ping.NAME, 1)));
      Conditions conditions = (instant ? Conditions.INSTANT : Conditions.AWS).withQuota(quota);
      try (Endpoint endpoint =
          new Endpoint(function, FaultScript.FAULTLESS, command.isEmpty() ? port : 0, conditions)) {
        return command.isEmpty() ? serve(endpoint) : child.run(endpoint.clientEnvironment());
      }
    } catch (BadInput e) {
      System.err.println("local-lambda: " + e.getMessage());
      return 2;
    } catch (BindException _) {
      System.err.println("local-lambda: port " + port + " is taken; choose another with --port");
      return 1;
    }
  }

  private Function function() {
    Template settings = Template.read(template);
    // AWS's runtime interface client is made for Linux alone.
    return !inProcess && System.getProperty("os.name").equals("Linux")
        ? new SandboxPool(settings, processes)
        : new InProcessFunction(settings);
  }

  private static int serve(Endpoint endpoint) throws InterruptedException {
    Serving.announce(endpoint.uri(), endpoint.clientEnvironment());
    Thread.currentThread().join();
    return 0;
  }
}
