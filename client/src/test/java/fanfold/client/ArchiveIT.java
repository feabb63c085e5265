package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.deploy.FunctionChoices;
import fanfold.client.deploy.StagedTemplate;
import fanfold.core.internal.SimulationJar;
import fanfold.loopback.Template;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user can do with the archive alone. Deploying it is tested on LocalStack. */
class ArchiveIT {
  private static final FunctionChoices NO_CHOICES =
      new FunctionChoices(Optional.empty(), false, OptionalInt.empty());
  @TempDir static Path elsewhere;
  private static Archive archive;

  @BeforeAll
  static void unpack() throws Exception {
    archive = Archive.unpackedIn(elsewhere);
  }

  @Test
  void findsTheBestKnownOrderInASmallHeapWithoutAWarning() throws Exception {
    Cli search =
        archive.run(Map.of("JAVA_OPTS", "-Xmx256m"), "fanfold sushi search --seed 1 --json");
    assertThat(search.json().at("/best/winShare").asDouble()).isCloseTo(0.9393, within(0.0005));
    assertThat(search.err()).doesNotContainIgnoringCase("warn").doesNotContain("SLF4J");
  }

  @Test
  void practisesOfflineOnItsOwnTemplateWhateverProxyIsSet() throws Exception {
    Map<String, String> deadProxy =
        Map.of(
            "HTTP_PROXY",
            "http://127.0.0.1:9",
            "http_proxy",
            "http://127.0.0.1:9",
            "NO_PROXY",
            "",
            "no_proxy",
            "");

    Cli doctor = archive.run(deadProxy, "fanfold-local-lambda fanfold doctor");

    assertThat(doctor.out()).startsWith("Ready");
    assertThat(archive.home().resolve("bin/fanfold.cmd")).content().contains("\r\n");
  }

  @Test
  void namesWhatLocalStackLacks() throws Exception {
    Path bin = Files.createDirectory(elsewhere.resolve("no python"));
    for (String tool :
        List.of(
            "dirname", "readlink", "uname", "cksum", "cut", "sed", "grep", "cat", "head", "sh")) {
      archive.run(Map.of("bin", bin.toString()), "ln -s \"$(command -v " + tool + ")\" \"$bin\"");
    }
    Map<String, String> bare =
        Map.of(
            "PATH",
            bin.toString(),
            "HOME",
            bin.toString(),
            "XDG_CACHE_HOME",
            "",
            "PYENV_ROOT",
            "",
            "FANFOLD_PYTHON",
            "");

    Cli start = archive.start(bare, "fanfold-localstack").finish();

    assertThat(start.status()).isEqualTo(1);
    assertThat(start.err()).containsAnyOf("Python 3.12 or 3.13 is needed", "start Docker");
    assertThat(
            archive
                .start(
                    bare,
                    "AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test fanfold deploy --region us-east-1")
                .finish()
                .err())
        .contains("the AWS SAM CLI is not installed");
  }

  @Test
  void stagesTheSameFunctionForTheSameJarAndLeavesItsOwnFilesAlone() throws Exception {
    Path original = Template.read(archive.home().resolve("template.yaml")).jar();
    byte[] before = Files.readAllBytes(original);
    Optional<SimulationJar> own =
        Optional.of(SimulationJar.open(elsewhere.resolve("my queue.jar")));

    Path staged =
        Template.read(StagedTemplate.of(archive.home(), own, List.of(), NO_CHOICES)).jar();

    assertThat(Files.size(staged)).isGreaterThan(before.length);
    assertThat(Template.read(StagedTemplate.of(archive.home(), own, List.of(), NO_CHOICES)).jar())
        .hasSameBinaryContentAs(staged);
    assertThat(original).hasBinaryContent(before);
  }

  @Test
  void readsArgumentsAsUtf8WhereNoLocaleIsSet() throws Exception {
    String out = "\"$(printf 'caf\\303\\251')\"";

    assertThat(
            archive
                .run(Map.of("LC_ALL", "C"), "fanfold duel simulate --games 1 --out " + out)
                .err())
        .contains("caf\u00e9/report.html");
  }

  @Test
  void localCommandsLoadNoAwsClass() throws Exception {
    String eval = "fanfold sushi eval --games 1 --out kept --order " + Cli.ORDER;
    assertThat(archive.run(Map.of("JAVA_OPTS", "-Xlog:class+load"), eval).out())
        .contains("fanfold.client.run.Session")
        .doesNotContain("software.amazon");
  }
}
