package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import fanfold.client.internal.backend.Fixtures;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models that print, exit or throw, here and in the function. */
class UnrulyModelsTest {
  private static final String MODEL =
      """
      static final Parameter<Integer> A = Parameter.whole("a", "", 0, 0, 9);
      public List<Parameter<?>> parameters() { return List.of(A); }
      public Trial setUp(Settings settings, Sheet sheet) {
        Sheet.Total x = sheet.number("x\\033[2J");
        return draws -> {
          System.out.println("hello");
          if (settings.get(A) == 1) System.exit(0);
          x.add(1 / (settings.get(A) - 2));
        };
      }
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void build() throws IOException {
    Jars.of(folder.resolve("own.jar"), Map.of("unruly", MODEL));
  }

  @Test
  void whatAModelPrintsStaysOutOfTheResult() throws Exception {
    Cli run = run("--json");
    assertThat(run.json().get("trials").asInt()).isEqualTo(3);
    assertThat(run.err()).contains("hello");
  }

  @Test
  void controlCharactersDoNotReachTheTerminal() throws Exception {
    assertThat(run("a=0").out()).contains("[2J").doesNotContain("\033");
  }

  @ParameterizedTest
  @CsvSource({
    "a=1, called System.exit at unruly.java:11",
    "'--vary a=0,2,3', 'with a=2 (phase run, seed 1) at unruly.java:12'"
  })
  void aFailureNamesItsCandidateAndLineOnBothBackends(String words, String message)
      throws Exception {
    try (Function function = new SandboxPool(Fixtures.TEMPLATE, 1);
        Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS)) {
      for (Cli run :
          List.of(run(words), run(words + " --backend lambda --endpoint-url " + endpoint.uri()))) {
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains(message);
      }
    }
  }

  private static Cli run(String words) throws Exception {
    Map<String, String> keys =
        Map.of(
            "AWS_ACCESS_KEY_ID",
            "test",
            "AWS_SECRET_ACCESS_KEY",
            "test",
            "AWS_REGION",
            "us-east-1");
    return Spawned.start(folder, "", keys, "run unruly --jar own.jar --trials 3 --seed 1 " + words)
        .finish();
  }
}
