package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * How long each {@link Job} keeps its user waiting, through the launcher and through the library.
 * If {@code EARLIER} names another checkout's launcher, that is timed beside it.
 */
final class Waits {
  /** A job that is quicker than this is timed three times, and the median counts. */
  private static final double SHORT_SECONDS = 5;

  static final List<Named> ALL =
      Job.ALL.stream().map(job -> new Named("wait: " + job.name(), _ -> measure(job))).toList();

  private Waits() {}

  private static Figure measure(Job job) throws IOException, InterruptedException {
    Programs.build(0);
    Child command = timed("./fanfold " + job.arguments());
    List<String> remarks = new ArrayList<>();
    if (job.library().isPresent()) {
      remarks.add(
          "library "
              + times(
                  timed(
                      "'%s/bin/java' -cp bench/target/fanfold-bench.jar %s '%s'"
                          .formatted(
                              System.getProperty("java.home"), Job.class.getName(), job.name()))));
    }
    String earlier = System.getenv("EARLIER");
    if (earlier != null) {
      Child before = timed("'%s' %s".formatted(earlier, job.arguments()));
      remarks.add(
          "%s of the earlier %s"
              .formatted(
                  Format.decimal(command.cpuSeconds() / before.cpuSeconds(), 2), times(before)));
    }
    return new Figure(times(command), String.join("; ", remarks));
  }

  private static Child timed(String commandLine) throws IOException, InterruptedException {
    List<Child> runs = new ArrayList<>();
    do {
      // Each run has an empty cache, as a user's first one does.
      Map<String, String> environment =
          Map.of("XDG_CACHE_HOME", Path.of(Child.scratchFolder()).toAbsolutePath().toString());
      runs.add(Child.run(environment, "sh", "-c", commandLine + " </dev/null"));
    } while (runs.size() < 3 && runs.getLast().seconds() < SHORT_SECONDS);
    runs.sort(Comparator.comparingDouble(Child::cpuSeconds));
    return runs.get(runs.size() / 2);
  }

  private static String times(Child run) {
    return "%s s, %s CPU-s"
        .formatted(Format.decimal(run.seconds(), 1), Format.decimal(run.cpuSeconds(), 1));
  }
}
