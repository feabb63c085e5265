package fanfold.loopback;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.BindException;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** LocalStack on a loopback port, in its Docker image or as a Python process. */
final class LocalStackServer implements AutoCloseable {
  // Later images need an account token.
  private static final String IMAGE = "localstack/localstack:4.14.0";
  private static final String HOST = "127.0.0.1";
  private static final Duration TIME_TO_START = Duration.ofMinutes(10);
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(15);

  private static final String USUAL_SOCKET = "/var/run/docker.sock";
  private static final String IMAGE_HOOK = "use_cached_image.py";

  private final Process process;
  private final List<String> stopCommand;
  private final int port;
  private final Path log;

  private LocalStackServer(ProcessBuilder builder, List<String> stopCommand, int port, Path folder)
      throws IOException {
    this.stopCommand = stopCommand;
    this.port = port;
    log = folder.resolve("localstack.log");
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  /**
   * Starts LocalStack in Docker, where each call in flight is a container. LocalStack's own
   * container holds the Docker socket, so it must listen on loopback only.
   */
  static LocalStackServer inDocker(int wantedPort, int quota, Path folder, Path plugIn)
      throws IOException {
    int port = freePort(wantedPort);
    String name = "fanfold-localstack-" + port;
    // Docker's client would pass Ctrl-C on to LocalStack before a run has collected its replies.
    List<String> command =
        ChildCommand.ignoringInterrupt(
            "docker",
            "run",
            "--rm",
            "--sig-proxy=false",
            "--name",
            name,
            "--publish",
            HOST + ":" + port + ":4566",
            "--volume",
            dockerSocket() + ":" + USUAL_SOCKET,
            "--volume",
            plugIn.resolve(IMAGE_HOOK) + ":/etc/localstack/init/start.d/" + IMAGE_HOOK + ":ro");
    settings(quota).forEach((key, value) -> command.addAll(List.of("--env", key + "=" + value)));
    command.add(IMAGE);
    return new LocalStackServer(
        new ProcessBuilder(command), List.of("docker", "stop", name), port, folder);
  }

  /** The script finds the socket, which for rootless Docker and Podman is not the usual one. */
  private static String dockerSocket() {
    return System.getenv().getOrDefault("FANFOLD_DOCKER_SOCKET", USUAL_SOCKET);
  }

  /**
   * Starts LocalStack as a Python process, where each call in flight is a JVM.
   *
   * @param python the interpreter of an environment that has LocalStack
   * @param plugIn the folder of the executor plug-in
   */
  static LocalStackServer inPython(
      int wantedPort, int quota, Path folder, Path python, Path plugIn, Template template)
      throws IOException {
    int port = freePort(wantedPort);
    ProcessBuilder builder =
        new ProcessBuilder(python.toString(), plugIn.resolve("serve_localstack.py").toString())
            .directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    // The user's own settings for AWS, LocalStack or a proxy must not reach it.
    environment
        .keySet()
        .retainAll(Set.of("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "PYTHONPYCACHEPREFIX"));
    environment.putAll(settings(quota));
    Stream.of("HOME", "TMPDIR", "FILESYSTEM_ROOT")
        .forEach(name -> environment.put(name, folder.toString()));
    // LocalStack's default server listens on every address, whatever it is told.
    environment.put("GATEWAY_SERVER", "hypercorn");
    environment.put("GATEWAY_LISTEN", HOST + ":" + port);
    environment.put("LOCALSTACK_HOST", HOST + ":" + port);
    environment.put("API_ENDPOINT", "http://" + HOST + ":" + port);
    environment.put("AWS_EC2_METADATA_DISABLED", "true");
    environment.put("OVERRIDE_IN_DOCKER", "0");
    environment.put("DOCKER_CMD", "/bin/false");
    environment.put("LAMBDA_RUNTIME_EXECUTOR", "process");
    environment.put("FANFOLD_RUNTIME_PATH", LambdaTools.searchPathIn(folder));
    environment.put(
        "FANFOLD_RUNTIME_COMMAND",
        JsonMapper.shared().writeValueAsString(RuntimeClient.command(template, List.of(), folder)));
    return new LocalStackServer(builder, List.of(), port, folder);
  }

  URI uri() {
    return URI.create("http://" + HOST + ":" + port);
  }

  /**
   * Returns once the server answers.
   *
   * @throws IOException with the end of its log, if it never does
   */
  void awaitStart() throws IOException, InterruptedException {
    HttpRequest health =
        HttpRequest.newBuilder(uri().resolve("/_localstack/health"))
            .timeout(Duration.ofSeconds(10))
            .build();
    Instant end = Instant.now().plus(TIME_TO_START);
    try (HttpClient http =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()) {
      while (process.isAlive() && Instant.now().isBefore(end)) {
        if (http.sendAsync(health, HttpResponse.BodyHandlers.discarding())
            .handle((answer, _) -> answer != null && answer.statusCode() == 200)
            .join()) {
          return;
        }
        Thread.sleep(200);
      }
    }
    throw failure("LocalStack did not start");
  }

  /** Waits until the server ends, which it should not do by itself. */
  IOException awaitFailure() throws IOException, InterruptedException {
    process.waitFor();
    return failure("LocalStack has stopped");
  }

  @Override
  public void close() {
    List<ProcessHandle> descendants = process.descendants().toList();
    stop();
    process
        .onExit()
        .completeOnTimeout(process, TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS)
        .join()
        .destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** A container outlives the client that started it, so it is stopped by its name. */
  private void stop() {
    try {
      if (!stopCommand.isEmpty()) {
        new ProcessBuilder(stopCommand)
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(log.toFile()))
            .start()
            .onExit()
            .join();
      }
    } catch (IOException e) {
      System.err.println(
          "localstack: cannot run " + String.join(" ", stopCommand) + ": " + e.getMessage());
    }
    process.destroy();
  }

  private IOException failure(String what) throws IOException {
    List<String> lines = Files.readAllLines(log);
    return new IOException(
        what
            + ". Its log ends:\n"
            + String.join("\n", lines.subList(Math.max(0, lines.size() - 20), lines.size())));
  }

  static Map<String, String> settings(int quota) {
    return Map.of(
        "SERVICES",
        "cloudformation,s3,iam,sts,lambda,logs,cloudwatch,sqs",
        "DISABLE_EVENTS",
        "1",
        "SKIP_SSL_CERT_DOWNLOAD",
        "1",
        "DNS_ADDRESS",
        "0",
        "LAMBDA_IGNORE_ARCHITECTURE",
        "1",
        "LAMBDA_RUNTIME_ENVIRONMENT_TIMEOUT",
        "60",
        "LAMBDA_LIMITS_CONCURRENT_EXECUTIONS",
        Integer.toString(quota));
  }

  // LocalStack says that it is ready even when its port is taken.
  private static int freePort(int wanted) throws IOException {
    try (ServerSocket socket = new ServerSocket(wanted, 1, Endpoint.loopback(0).getAddress())) {
      return socket.getLocalPort();
    } catch (BindException e) {
      throw new IOException("port " + wanted + " is taken; choose another with --port", e);
    }
  }
}
