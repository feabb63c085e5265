package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs {@code scripts/install} into a temporary folder. It installs the archive that this build
 * made, because a second build would replace the jars that the tests are running from.
 */
class InstallIT {
  private static final String RELEASE = System.getProperty("release");
  private static final Path ARCHIVE = Path.of("target", RELEASE + ".zip").toAbsolutePath();
  private static final Path SCRIPT = Path.of("../scripts/install").toAbsolutePath();
  private static final String DICE = "dice --event 8 --rolls 72 --games 1k --seed 1";

  @TempDir Path folder;

  @Test
  void installsOverAnEarlierCopyAndKeepsTheUsersFiles() throws Exception {
    Path prefix = folder.resolve("my tools");
    Path home = prefix.resolve("lib/fanfold");
    Files.createDirectories(home.resolve("app/lib"));
    Files.writeString(home.resolve("app/fanfold.jar"), "an earlier release");
    Path staleLibrary = Files.writeString(home.resolve("app/lib/stale.jar"), "");
    Files.writeString(home.resolve("samconfig.toml"), "my settings");
    Files.writeString(home.resolve("template.yaml"), "my template");

    Cli install = run(SCRIPT, "--prefix", "my tools", "--archive", ARCHIVE);

    assertThat(install.status()).as(install.err()).isZero();
    assertThat(staleLibrary).doesNotExist();
    assertThat(home.resolve("samconfig.toml")).hasContent("my settings");
    assertThat(home.resolve("template.yaml.old")).hasContent("my template");
    assertThat(home.resolve("template.yaml")).hasSameBinaryContentAs(Path.of("../template.yaml"));
    assertThat(home.resolve("app/local.aot")).isNotEmptyFile();
    assertThat(home.resolve("app/cloud.aot")).isNotEmptyFile();
    assertThat(prefix.resolve("share/bash-completion/completions/fanfold"))
        .content()
        .contains("sushi");

    Cli dice =
        run(prefix.resolve("bin/fanfold"), (Object[]) (DICE + " --json --out run").split(" ", -1));
    assertThat(dice.status()).as(dice.err()).isZero();
    assertThat(dice.json().get("fingerprint")).isEqualTo(Cli.json(DICE).get("fingerprint"));
    assertThat(folder.resolve("run/report.html")).exists();
  }

  @Test
  void leavesAnotherProgramOfTheSameNameAlone() throws Exception {
    Path other = Files.createDirectory(folder.resolve("bin")).resolve("fanfold");
    Files.writeString(other, "mine");

    assertThat(run(SCRIPT, "--prefix=" + folder, "--archive=" + ARCHIVE).refusal())
        .contains("is something else");
    assertThat(other).hasContent("mine");
  }

  @Test
  void refusesBadArguments() throws Exception {
    Path notes = Files.writeString(folder.resolve("notes.zip"), "not a zip");

    assertThat(run(SCRIPT, "--prefix").refusal()).startsWith("usage:");
    for (Path archive : List.of(notes, folder.resolve("missing.zip"))) {
      assertThat(run(SCRIPT, "--prefix", "tools", "--archive", archive).refusal())
          .endsWith("is not a Fanfold archive");
    }
    assertThat(folder.resolve("tools")).doesNotExist();
  }

  private Cli run(Path program, Object... arguments) throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(program), Stream.of(arguments)).map(Object::toString).toList();
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME",
            System.getProperty("java.home"),
            "HOME",
            folder.toString(),
            // Makes Java refuse a start-up cache that does not fit, instead of ignoring it.
            "JAVA_OPTS",
            "-XX:AOTMode=on");
    return Spawned.start(folder, command, environment).finish();
  }
}
