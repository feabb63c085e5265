package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import fanfold.loopback.Endpoint;
import fanfold.loopback.Function;
import fanfold.loopback.Sandboxes;
import fanfold.loopback.Script;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked away from the checkout, in a folder with a space in its name. */
class ArchiveIT {
  private static final String RELEASE = System.getProperty("release");

  @TempDir static Path elsewhere;
  private static Path home;

  @BeforeAll
  static void unpack() throws Exception {
    Path folder = Files.createDirectory(elsewhere.resolve("my tools"));
    String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
    String archive = Path.of("target", RELEASE + ".zip").toAbsolutePath().toString();
    assertThat(
            Spawned.start(folder, List.of(jar, "--extract", "--file", archive), Map.of())
                .finish()
                .status())
        .isZero();
    home = folder.resolve(RELEASE);
  }

  @Test
  void findsTheBestKnownOrderInASmallHeapWithoutAWarning() throws Exception {
    Cli search = fanfold(Map.of("JAVA_OPTS", "-Xmx256m"), "sushi search --seed 1 --json");
    assertThat(search.json().at("/best/winShare").asDouble()).isCloseTo(0.9393, within(0.0005));
    assertThat(search.err()).doesNotContainIgnoringCase("warn").doesNotContain("SLF4J");
  }

  @Test
  void itsTemplateDeploysTheFunctionThatItsClientExpects() throws Exception {
    assertThat(home.resolve("samconfig.toml")).exists();
    assertThat(home.resolve("bin/fanfold.cmd")).content().contains("\r\n");
    try (Function function = new Sandboxes(Template.read(home.resolve("template.yaml")), 1);
        Endpoint endpoint = new Endpoint(function, Script.FAULTLESS)) {
      Cli doctor = fanfold(endpoint.clientEnvironment(), "doctor");
      assertThat(doctor.out()).startsWith("Ready");
      assertThat(doctor.err()).isEmpty();
    }
  }

  @Test
  void localCommandsLoadNoAwsClass() throws Exception {
    String eval = "sushi eval --games 1 --out kept --order " + Cli.ORDER;
    assertThat(fanfold(Map.of("JAVA_OPTS", "-Xlog:class+load"), eval).out())
        .contains("fanfold.client.run.Session")
        .doesNotContain("software.amazon");
  }

  private static Cli fanfold(Map<String, String> environment, String words)
      throws IOException, InterruptedException {
    Map<String, String> all = new HashMap<>(environment);
    all.put("JAVA_HOME", System.getProperty("java.home"));
    List<String> command =
        List.of("sh", "-c", "sh \"$0\" " + words, home.resolve("bin/fanfold").toString());
    Cli cli = Spawned.start(elsewhere, command, all).finish();
    assertThat(cli.status()).as(cli.err()).isZero();
    return cli;
  }
}
