package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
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
    Files.copy(Path.of("../examples/queue/target/queue.jar"), elsewhere.resolve("my queue.jar"));
    // A stand-in for SAM, which echoes its arguments and keeps the folder of the template.
    Path sam =
        Files.writeString(
            elsewhere.resolve("sam"),
            "#!/bin/sh\nprintf '[%s]' \"$@\"\nrm -rf staged\ncp -R \"$(dirname \"$3\")\" staged\n");
    assertThat(sam.toFile().setExecutable(true)).isTrue();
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
    try (Function function = new SandboxPool(Template.read(home.resolve("template.yaml")), 1);
        Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS)) {
      Cli doctor = fanfold(endpoint.clientEnvironment(), "doctor");
      assertThat(doctor.out()).startsWith("Ready");
      assertThat(doctor.err()).isEmpty();
    }
  }

  @Test
  void deploysJustTheJarThatItIsGivenAndLeavesItsOwnFilesAlone() throws Exception {
    Path original = Template.read(home.resolve("template.yaml")).jar();
    Cli with = fanfold(Map.of(), "deploy --region eu-west-1 --jar 'my queue.jar' --tags 'a b' -g");
    Template staged = Template.read(elsewhere.resolve("staged/template.yaml"));

    assertThat(with.out())
        .startsWith("[deploy][--template-file]")
        .endsWith(
            "[%s][--region][eu-west-1][--tags][a b][-g]"
                .formatted(home.toRealPath().resolve("samconfig.toml")));
    assertThat(with.err()).contains("my queue.jar (queue)");
    try (Function function = new SandboxPool(staged, 1);
        Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS)) {
      fanfold(
          endpoint.clientEnvironment(),
          "run queue --jar 'my queue.jar' --trials 100 --backend lambda");
    }

    byte[] first = Files.readAllBytes(staged.jar());
    fanfold(Map.of(), "deploy --jar 'my queue.jar'");
    assertThat(staged.jar()).hasBinaryContent(first);

    assertThat(fanfold(Map.of(), "deploy").err()).contains("is taken out; to keep it, add --jar");
    assertThat(staged.jar()).hasSameBinaryContentAs(original);
    assertThat(Files.size(original)).isLessThan(first.length);
  }

  @Test
  void readsArgumentsAsUtf8WhereNoLocaleIsSet() throws Exception {
    String out = "\"$(printf 'caf\\303\\251')\"";

    assertThat(fanfold(Map.of("LC_ALL", "C"), "duel simulate --games 1 --out " + out).err())
        .contains("caf\u00e9/report.html");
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
    all.put("PATH", elsewhere + ":" + System.getenv("PATH"));
    List<String> command =
        List.of("sh", "-c", "sh \"$0\" " + words, home.resolve("bin/fanfold").toString());
    Cli cli = Spawned.start(elsewhere, command, all).finish();
    assertThat(cli.status()).as(cli.err()).isZero();
    return cli;
  }
}
