package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The release archive, unpacked away from the checkout, in a folder with a space in its name. */
public record Archive(Path home, Path workingFolder) {
  /** Also puts the example's jar in the folder, as {@code my queue.jar}. */
  public static Archive unpackedIn(Path folder) throws IOException, InterruptedException {
    String release = System.getProperty("release");
    Path tools = Files.createDirectory(folder.resolve("my tools"));
    String jar = Path.of(System.getProperty("java.home"), "bin", "jar").toString();
    String zip = Path.of("target", release + ".zip").toAbsolutePath().toString();
    assertThat(
            Spawned.start(tools, List.of(jar, "--extract", "--file", zip), Map.of())
                .finish()
                .status())
        .isZero();
    // The jar tool drops the permissions that unzip would keep.
    try (Stream<Path> programs = Files.list(tools.resolve(release).resolve("bin"))) {
      programs.forEach(program -> assertThat(program.toFile().setExecutable(true)).isTrue());
    }
    Files.copy(Path.of("../examples/queue/target/queue.jar"), folder.resolve("my queue.jar"));
    return new Archive(tools.resolve(release), folder);
  }

  /** Starts a shell command, with the archive's programs on the PATH and {@code $home} set. */
  public Spawned start(Map<String, String> environment, String command) throws IOException {
    Map<String, String> all = new HashMap<>(environment);
    all.put("JAVA_HOME", System.getProperty("java.home"));
    all.put(
        "PATH",
        home.resolve("bin") + ":" + environment.getOrDefault("PATH", System.getenv("PATH")));
    all.put("home", home.toString());
    return Spawned.start(workingFolder, List.of("sh", "-c", command), all);
  }

  /** Runs a shell command that must succeed. */
  public Cli run(Map<String, String> environment, String command)
      throws IOException, InterruptedException {
    Cli cli = start(environment, command).finish();
    assertThat(cli.status()).as("%s%n%s%s", command, cli.out(), cli.err()).isZero();
    return cli;
  }
}
