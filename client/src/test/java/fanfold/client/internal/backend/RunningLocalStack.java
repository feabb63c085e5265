package fanfold.client.internal.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import fanfold.client.Archive;
import fanfold.client.cli.Spawned;
import fanfold.loopback.LocalStack;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.localstack.LocalStackContainer;

/**
 * An empty LocalStack: through Testcontainers where Docker runs, and the archive's script
 * elsewhere.
 */
record RunningLocalStack(Map<String, String> environment, AutoCloseable stop)
    implements AutoCloseable {
  static final int QUOTA = 4;
  private static final Pattern EXPORT = Pattern.compile("export (\\w+)='?(.*?)'?\n");

  static RunningLocalStack start(Archive archive) throws Exception {
    boolean docker =
        System.getenv("FANFOLD_NO_DOCKER") == null
            && DockerClientFactory.instance().isDockerAvailable();
    return docker ? inContainer(archive.workingFolder()) : byScript(archive);
  }

  URI uri() {
    return URI.create(environment.get("AWS_ENDPOINT_URL"));
  }

  /** Sends an unsigned request, which LocalStack accepts. The host name chooses the service. */
  String send(String method, String host, String path, String body) throws IOException {
    try (Socket socket = new Socket(uri().getHost(), uri().getPort())) {
      String request =
          "%s %s HTTP/1.0\r\nHost: %s\r\nContent-Type: application/json\r\nContent-Length: %s\r\n\r\n%s"
              .formatted(method, path, host, body.length(), body);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Override
  public void close() {
    assertThatCode(stop::close).doesNotThrowAnyException();
  }

  private static RunningLocalStack byScript(Archive archive) throws Exception {
    Spawned script =
        archive.start(
            Map.of("FANFOLD_NO_DOCKER", "1"),
            "exec fanfold-localstack --no-deploy --port 0 --quota " + QUOTA);
    while (!Files.readString(script.out()).contains("--backend lambda")) {
      assertThat(script.process().isAlive()).as(Files.readString(script.err())).isTrue();
      Thread.sleep(100);
    }
    Map<String, String> environment =
        EXPORT
            .matcher(Files.readString(script.out()))
            .results()
            .collect(toMap(line -> line.group(1), line -> line.group(2)));
    return new RunningLocalStack(environment, () -> stopWithAllItsProcesses(script.process()));
  }

  private static void stopWithAllItsProcesses(Process script) {
    List<ProcessHandle> started = script.descendants().toList();
    assertThat(started).isNotEmpty();
    script.destroy();
    script.onExit().join();
    started.forEach(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofSeconds(20)));
  }

  private static RunningLocalStack inContainer(Path folder) throws IOException {
    // Later images need an account token.
    LocalStackContainer container =
        new LocalStackContainer("localstack/localstack:4.14.0").withEnv(LocalStack.settings(QUOTA));
    // The container holds the Docker socket, and would otherwise listen on every interface.
    container.setPortBindings(List.of("127.0.0.1:0:4566"));
    container.start();
    return new RunningLocalStack(
        LocalStack.environmentFor(container.getEndpoint(), folder), container);
  }
}
