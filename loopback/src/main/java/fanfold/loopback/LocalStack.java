package fanfold.loopback;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The program behind {@code scripts/localstack}. The script has installed what it needs. */
@Command(
    showDefaultValues = true,
    description = {
      "Starts LocalStack, deploys template.yaml to it with the SAM CLI, and runs a command against it. It needs no AWS account.",
      "It uses LocalStack's image if Docker runs. Otherwise it needs Linux and Python 3.12 or 3.13."
    })
public final class LocalStack implements Callable<Integer> {
  private static final int SERVING_PORT = 4566;
  private static final String SCRIPT = Serving.script("scripts/localstack");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(names = "--template", hidden = true)
  Path template = Path.of("template.yaml");

  @Option(names = "--python", hidden = true)
  @Nullable Path python;

  @Option(names = "--plug-in", hidden = true)
  Path plugIn = Path.of("scripts/python");

  @Mixin NeedlessOptions needless;

  @Option(names = "--port", description = "The port, when serving; 0 for any free one.")
  int port = SERVING_PORT;

  @Option(
      names = "--quota",
      description = "How many calls may be in flight. Each takes about 100 MB.")
  int quota = 4;

  @Option(names = "--no-deploy", description = "Start LocalStack empty.")
  boolean noDeploy;

  @Parameters(
      paramLabel = "COMMAND",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Run this against LocalStack and stop. Without it, serve until Ctrl-C.")
  List<String> command = List.of();

  private final Deque<Runnable> cleanUps = new ConcurrentLinkedDeque<>();
  private volatile boolean stopping;

  public static void main(String[] args) {
    Serving.runAndExit(new LocalStack(), SCRIPT, args);
  }

  @Override
  public Integer call() throws InterruptedException {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  stopping = true;
                  cleanUps.forEach(Runnable::run);
                }));
    try {
      return run();
    } catch (BadInput | IOException e) {
      if (!stopping) {
        System.err.println("localstack: " + e.getMessage());
      }
      return e instanceof BadInput ? 2 : 1;
    }
  }

  private int run() throws IOException, InterruptedException {
    if (quota < 1 || port < 0 || port > 65_535) {
      throw new BadInput("--quota must be at least 1, and --port from 0 to 65535");
    }
    ChildCommand child = new ChildCommand(SCRIPT, command);

    ScratchFolder scratch = ScratchFolder.create("fanfold-localstack-");
    cleanUps.push(scratch::close);
    LocalStackServer server = start(scratch.path());
    Map<String, String> environment = environmentFor(server.uri(), scratch.path());
    if (!noDeploy) {
      deploy(environment, scratch.path().resolve("deploy.log"));
    }
    if (command.isEmpty()) {
      Serving.announce(server.uri(), environment);
      throw server.awaitFailure();
    }
    cleanUps.push(child::stop);
    return child.run(environment);
  }

  private LocalStackServer start(Path folder) throws IOException, InterruptedException {
    System.err.println("Starting LocalStack" + (python == null ? " in Docker." : "."));
    int wanted = command.isEmpty() ? port : 0;
    LocalStackServer server =
        python == null
            ? LocalStackServer.inDocker(wanted, quota, folder, plugIn.toAbsolutePath())
            : LocalStackServer.inPython(
                wanted, quota, folder, python, plugIn.toAbsolutePath(), Template.read(template));
    cleanUps.push(server::close);
    server.awaitStart();
    return server;
  }

  private void deploy(Map<String, String> environment, Path log)
      throws IOException, InterruptedException {
    System.err.println("Deploying template.yaml with SAM.");
    // The user's samconfig.toml may name a profile, a bucket or a stack of their real account.
    Path settings = Files.writeString(log.resolveSibling("samconfig.toml"), "version = 0.1\n");
    List<String> words =
        List.of(
            Serving.launcher(),
            "deploy",
            "--config-file",
            settings.toString(),
            "--resolve-s3",
            "--capabilities",
            "CAPABILITY_IAM");
    ChildCommand deploy = new ChildCommand(SCRIPT, words);
    cleanUps.push(deploy::kill);
    if (deploy.run(
            environment, builder -> builder.redirectErrorStream(true).redirectOutput(log.toFile()))
        != 0) {
      throw new IOException("the deploy failed:\n" + Files.readString(log));
    }
  }

  /** The variables that LocalStack needs, in Docker or not. */
  public static Map<String, String> settings(int quota) {
    return LocalStackServer.settings(quota);
  }

  /**
   * Points Fanfold, SAM and the AWS CLI at LocalStack, and keeps them from calling anything else.
   */
  public static Map<String, String> environmentFor(URI endpoint, Path folder) throws IOException {
    // SAM looks for a newer version unless its settings say that it has just done so.
    Path samSettings = Files.createDirectory(folder.resolve("sam"));
    // It ignores a time that is not written as a floating-point number.
    double inAYear = (double) Instant.now().plus(Duration.ofDays(365)).getEpochSecond();
    Files.writeString(
        samSettings.resolve("metadata.json"), Json.object("lastVersionCheck", inAYear));
    Map<String, String> environment = new HashMap<>(Endpoint.offlineEnvironment(endpoint));

    environment.put("AWS_DEFAULT_REGION", environment.get("AWS_REGION"));
    environment.put(
        "no_proxy",
        Stream.concat(
                Stream.of(endpoint.getHost()),
                Stream.ofNullable(
                    System.getenv().getOrDefault("no_proxy", System.getenv("NO_PROXY"))))
            .collect(joining(",")));
    environment.put("SAM_CLI_TELEMETRY", "0");
    environment.put("SAM_CLI_POLL_DELAY", "0.5");
    environment.put("__SAM_CLI_APP_DIR", samSettings.toString());
    environment.put("PATH", System.getenv().getOrDefault("PATH", ""));
    return environment;
  }
}
