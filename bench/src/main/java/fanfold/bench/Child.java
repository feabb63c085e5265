package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A program that has run to its end, with its time on the clock and on the cores. */
record Child(String output, String errors, double seconds, double cpuSeconds) {
  static Child run(Map<String, String> environment, String... command)
      throws IOException, InterruptedException {
    Path log = Files.createTempFile(Path.of("bench/target"), "child", ".log");
    List<String> timed =
        new ArrayList<>(List.of("bash", "-c", "TIMEFORMAT='%R %U %S'; time \"$@\"", "bash"));
    timed.addAll(List.of(command));
    ProcessBuilder builder = new ProcessBuilder(timed).redirectError(log.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    builder.environment().putAll(environment);
    builder.environment().put("LC_NUMERIC", "C");
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " failed: " + Files.readString(log));
    }
    String[] times = Files.readAllLines(log).getLast().split(" ", -1);
    return new Child(
        output,
        Files.readString(log),
        Double.parseDouble(times[0]),
        Double.parseDouble(times[1]) + Double.parseDouble(times[2]));
  }

  /** A new folder for a run, which the next clean build removes. */
  static String scratchFolder() throws IOException {
    return Files.createTempDirectory(Path.of("bench/target"), "run").toString();
  }
}
