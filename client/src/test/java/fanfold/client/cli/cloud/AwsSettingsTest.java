package fanfold.client.cli.cloud;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Regions, profiles and proxies, as a command finds them in its environment. */
class AwsSettingsTest {
  private static final Map<String, String> KEYS =
      Map.of(
          "AWS_ACCESS_KEY_ID", "test", "AWS_SECRET_ACCESS_KEY", "test", "AWS_REGION", "us-east-1");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "AWS_DEFAULT_REGION=eu-west-2, eu-west-2",
    "AWS_DEFAULT_REGION=eu-west-2 AWS_REGION=eu-west-3, eu-west-3",
    "AWS_DEFAULT_PROFILE=work, ca-central-1",
    "AWS_PROFILE=work AWS_DEFAULT_REGION=eu-west-2, eu-west-2",
  })
  void findsTheRegionAsTheAwsCliDoes(String variables, String region) throws Exception {
    Files.writeString(folder.resolve("config"), "[profile work]\nregion = ca-central-1\n");

    assertThat(doctor("export AWS_CONFIG_FILE=config " + variables, Map.of(), "").out())
        .contains(region);
  }

  @Test
  void aMissingLoginTokenAsksForALogin() throws Exception {
    Files.writeString(
        folder.resolve("config"),
        "[default]\nregion = us-east-1\nlogin_session = arn:aws:iam::000000000000:user/test\n");

    Cli doctor = doctor("export AWS_CONFIG_FILE=config AWS_LOGIN_CACHE_DIRECTORY=.", Map.of(), "");

    assertThat(doctor.out().replaceAll("\\s+", " "))
        .contains("Sign in again with `aws login`")
        .doesNotContain("no AWS credentials");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HTTPS_PROXY=http://127.0.0.1:%s",
        "JAVA_TOOL_OPTIONS='-Dhttps.proxyHost=127.0.0.1 -Dhttps.proxyPort=%s'"
      })
  void httpsGoesThroughTheProxy(String setting) throws Exception {
    List<String> requests = new CopyOnWriteArrayList<>();
    try (ServerSocket proxy = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
      Thread.startVirtualThread(() -> refuseAll(proxy, requests));

      doctor(
          "unset https_proxy no_proxy NO_PROXY; export " + setting.formatted(proxy.getLocalPort()),
          KEYS,
          " --endpoint-url https://lambda.localhost:9");
    }

    assertThat(requests).contains("CONNECT lambda.localhost:9 HTTP/1.1");
  }

  private Cli doctor(String shell, Map<String, String> environment, String options)
      throws Exception {
    return Spawned.start(folder, shell, environment, "doctor" + options).finish();
  }

  private static void refuseAll(ServerSocket proxy, List<String> requests) {
    while (!proxy.isClosed()) {
      try (Socket client = proxy.accept()) {
        requests.add(
            new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).readLine());
      } catch (IOException _) {
        // The test has closed the proxy.
      }
    }
  }
}
