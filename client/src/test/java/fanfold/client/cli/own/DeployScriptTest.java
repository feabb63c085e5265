package fanfold.client.cli.own;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.backend.Work;
import fanfold.client.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The script, in a checkout that is built already, with a stand-in for SAM that only echoes. */
class DeployScriptTest {
  @TempDir Path root;
  @TempDir Path elsewhere;
  private Path function;

  @BeforeEach
  void checkOut() throws IOException {
    Files.createDirectories(root.resolve("scripts/lib"));
    Files.copy(
        Path.of("../scripts/deploy"),
        root.resolve("scripts/deploy"),
        StandardCopyOption.COPY_ATTRIBUTES);
    Files.writeString(root.resolve("scripts/lib/build.sh"), "");
    function =
        root.resolve(Path.of("..").toRealPath().relativize(Work.TEMPLATE.jar().toRealPath()));
    Files.createDirectories(function.getParent());
    Files.copy(Work.TEMPLATE.jar(), function);
    Path sam = Files.writeString(elsewhere.resolve("sam"), "#!/bin/sh\nprintf '[%s]' \"$@\"\n");
    assertThat(sam.toFile().setExecutable(true)).isTrue();
    Files.copy(Jars.QUEUE, elsewhere.resolve("my queue.jar"));
  }

  @Test
  void aDeploymentHoldsWhatItsCommandLineNamesAndSaysSo() throws Exception {
    Cli with = deploy("--region", "eu-west-1", "--jar", "my queue.jar", "--tags", "a b");
    assertThat(with.out()).isEqualTo("[deploy][--region][eu-west-1][--tags][a b]");
    assertThat(with.err()).contains("my queue.jar (queue)");
    assertThat(carriesAJar()).isTrue();

    Cli without = deploy();
    assertThat(without.out()).isEqualTo("[deploy]");
    assertThat(without.err()).contains("is taken out; to keep it, add --jar");
    assertThat(carriesAJar()).isFalse();
  }

  @Test
  void aBadJarStopsItBeforeSam() throws Exception {
    assertThat(deploy("--jar=sam").refusal()).endsWith("sam is not a jar");
    assertThat(deploy("--jar", "").refusal()).contains("there is no jar");
    assertThat(deploy("--jar").refusal()).contains("needs a file");
    assertThat(deploy("--jar=a", "--jar", "b").refusal()).contains("one --jar");
  }

  private boolean carriesAJar() throws IOException {
    try (ZipFile jar = new ZipFile(function.toFile())) {
      return jar.stream().anyMatch(entry -> entry.getName().endsWith(".jar"));
    }
  }

  private Cli deploy(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(root.resolve("scripts/deploy").toString()), Stream.of(arguments))
            .toList();
    ProcessBuilder script = new ProcessBuilder(command).directory(elsewhere.toFile());
    script.environment().put("PATH", elsewhere + ":" + System.getenv("PATH"));
    script.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = script.start();
    String out = process.inputReader().readAllAsString();
    String err = process.errorReader().readAllAsString();
    return new Cli(process.waitFor(), out, err);
  }
}
