package fanfold.client.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A command in a process of its own, which sees no AWS settings but those that it is given. */
public record Spawned(Process process, Path out, Path err) {
  /** The shell line runs first, in the folder, and may set limits. */
  public static Spawned start(
      Path folder, String shell, Map<String, String> environment, String words) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", shell + "\nexec \"$@\"", "sh"));
    command.addAll(java(Main.class));
    command.addAll(List.of(words.split(" ", -1)));
    return start(folder, command, environment);
  }

  public static Spawned start(Path folder, List<String> command, Map<String, String> environment)
      throws IOException {
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    builder.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    builder.environment().put("AWS_ENDPOINT_URL", "http://127.0.0.1:9");
    builder.environment().put("AWS_CONFIG_FILE", "none");
    builder.environment().put("AWS_SHARED_CREDENTIALS_FILE", "none");
    builder.environment().putAll(environment);
    return new Spawned(builder.start(), out, err);
  }

  /** The command that runs a class of this class path. */
  public static List<String> java(Class<?> main) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--enable-native-access=ALL-UNNAMED",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }

  public Cli finish() throws IOException, InterruptedException {
    return new Cli(process.waitFor(), Files.readString(out), Files.readString(err));
  }
}
