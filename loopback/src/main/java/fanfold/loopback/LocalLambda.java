package fanfold.loopback;

import fanfold.core.BadInput;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The program behind {@code scripts/local-lambda}. */
@Command(
    name = "scripts/local-lambda",
    showDefaultValues = true,
    description = "Serves the function of template.yaml on this machine, without AWS or Docker.")
public final class LocalLambda implements Callable<Integer> {
  private static final int SERVING_PORT = 9001;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(names = "--template", hidden = true)
  Path template = Path.of("template.yaml");

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "Put your own simulations in the function (default: the command's jar).")
  @Nullable Path jar;

  @Option(names = "--port", description = "The port, when serving; 0 for any free one.")
  int port = SERVING_PORT;

  @Option(names = "--processes", description = "How many execution environments take turns.")
  int processes = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--in-process",
      description = "Run every call at once, on a thread each, rather than the jar in processes.")
  boolean inProcess;

  @Option(names = "--quota", description = "The concurrency that the account claims to have.")
  int quota = 1000;

  @Parameters(
      paramLabel = "COMMAND",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Run this against the endpoint and stop. Without it, serve until Ctrl-C.")
  List<String> command = List.of();

  public static void main(String[] args) {
    System.exit(new CommandLine(new LocalLambda()).setStopAtPositional(true).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    ChildCommand guest = new ChildCommand(command);
    try {
      Function function = function(Optional.ofNullable(jar).or(guest::jar));
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    guest.leave();
                    function.close();
                  }));
      try (Endpoint endpoint =
          new Endpoint(function, FaultScript.FAULTLESS, command.isEmpty() ? port : 0, quota)) {
        return command.isEmpty() ? serve(endpoint) : guest.run(endpoint);
      }
    } catch (BadInput e) {
      System.err.println("local-lambda: " + e.getMessage());
      return 2;
    } catch (BindException _) {
      System.err.println("local-lambda: port " + port + " is taken; choose another with --port");
      return 1;
    }
  }

  private Function function(Optional<Path> own) throws IOException {
    Template settings = Template.read(template);
    // AWS's runtime interface client is made for Linux alone.
    if (!inProcess && System.getProperty("os.name").equals("Linux")) {
      return new SandboxPool(own.isPresent() ? settings.carrying(own.get()) : settings, processes);
    } else if (own.isPresent()) {
      throw new BadInput("a jar of your own needs Linux, and no --in-process");
    }
    return new InProcessFunction(settings);
  }

  private static int serve(Endpoint endpoint) throws InterruptedException {
    System.out.println("Serving at " + endpoint.uri() + " until Ctrl-C. In another terminal:\n");
    new TreeMap<>(endpoint.clientEnvironment())
        .forEach((name, value) -> System.out.println("  export " + name + "=" + value));
    System.out.println("  ./fanfold sushi search --backend lambda");
    Thread.currentThread().join();
    return 0;
  }
}
