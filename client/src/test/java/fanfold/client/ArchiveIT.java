package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user can do with the archive alone. Deploying it is tested on LocalStack. */
class ArchiveIT {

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
  void deployFindsSamByItsWindowsNameAndHandsItTheChoices() throws Exception {
    Path bin =
        programIn(
            "sam.cmd",
            """
            echo "$@"
            while [ "$1" != --template-file ]; do shift; done
            cp "$2" "$(dirname "$0")/staged.yaml"
            """);
    String deploy =
        "AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test fanfold deploy --region us-east-1 ";
    Map<String, String> path = Map.of("PATH", bin + ":/usr/bin:/bin");
    Files.writeString(bin.resolve("empty.toml"), "version = 0.1\n");

    Cli cli =
        archive.run(
            path,
            deploy
                + "--architecture X86_64 --no-snap-start --timeout 2m --config-file '"
                + bin
                + "/empty.toml'");

    assertThat(cli.out()).contains("--on-failure DELETE");
    assertThat(cli.err()).contains("x86_64, without SnapStart and with a timeout of 120 s");
    for (String function : List.of("Function", "HttpFunction")) {
      assertThat(Template.read(bin.resolve("staged.yaml"), function))
          .extracting(Template::architecture, Template::snapStart, Template::timeout)
          .containsExactly("x86_64", false, Duration.ofMinutes(2));
    }
    assertThat(archive.start(path, deploy + "--timeout 16m").finish().err())
        .contains("--timeout must be from 3s to 15m");
  }

  @Test
  void theContainerListensOnLoopbackGetsTheRootlessSocketAndIsStoppedByName() throws Exception {
    Path bin =
        programIn(
            "docker",
            """
            case "$*" in
              *RemoteSocket*) exit 1 ;;
              *SecurityOptions*) echo '[name=seccomp name=rootless]' ;;
              context*) echo unix:///run/user/1000/docker.sock ;;
              run* | stop*) echo "$@" >>"$(dirname "$0")/calls" ;;
            esac
            """);
    Files.createSymbolicLink(bin.resolve("sam"), bin.resolve("docker"));

    Cli start =
        archive
            .start(
                Map.of("PATH", bin + ":/usr/bin:/bin"),
                "unset DOCKER_HOST FANFOLD_NO_DOCKER; fanfold-localstack --port 0")
            .finish();

    assertThat(start.err()).contains("LocalStack did not start");
    assertThat(bin.resolve("calls"))
        .content()
        .contains(
            "--sig-proxy=false",
            "--publish 127.0.0.1:",
            "/run/user/1000/docker.sock:/var/run/docker.sock")
        .containsPattern("(?s)--name (\\S+) .*\nstop \\1\n");
  }

  /** A new folder with one shell script, which stands in for a program. */
  private static Path programIn(String name, String script) throws IOException {
    Path bin = Files.createTempDirectory(elsewhere, "bin");
    assertThat(
            Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script)
                .toFile()
                .setExecutable(true))
        .isTrue();
    return bin;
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
