package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Whole commands through the launcher, by the clock, with start-up and warm-up included. */
final class Commands {
  static final List<Named> ALL =
      List.of(
          new Named(
              "command: eval --threads 1, one order",
              baseline -> baseline.ofSingle(gamesPerSecond(1, 300_000_000, 1))),
          new Named(
              "command: eval --threads 1, 64 orders",
              baseline -> baseline.ofShared(gamesPerSecond(64, 16_000_000, 1))),
          new Named("command: eval --threads 2", _ -> secondThread()),
          new Named("command: --help", _ -> medianTime("./fanfold", "--help")),
          new Named("command: a small eval", _ -> medianTime(eval(1, 10_000, 1))),
          new Named(
              "command: battleship advise",
              _ -> medianTime("./fanfold", "battleship", "advise", "--shots=E5 miss, F6 hit")),
          new Named("command: sushi search in a 256 MB heap", _ -> search()));

  private Commands() {}

  private static double gamesPerSecond(int orders, long games, int threads)
      throws IOException, InterruptedException {
    return (double) orders * games / Child.run(Map.of(), eval(orders, games, threads)).seconds();
  }

  private static Figure secondThread() throws IOException, InterruptedException {
    double one = gamesPerSecond(1, 500_000_000, 1);
    double two = gamesPerSecond(1, 500_000_000, 2);
    return new Figure(
        Format.roughly(two) + "/s", Format.decimal(two / one, 2) + " times one thread");
  }

  private static Figure medianTime(String... command) throws IOException, InterruptedException {
    double[] seconds = new double[5];
    for (int i = 0; i < seconds.length; i++) {
      seconds[i] = Child.run(Map.of(), command).seconds();
    }
    Arrays.sort(seconds);
    return new Figure(Format.decimal(seconds[2], 2) + " s", "median of 5");
  }

  private static Figure search() throws IOException, InterruptedException {
    String[] command = {"./fanfold", "sushi", "search", "--seed=1", "--out", Child.scratchFolder()};
    return new Figure(
        Format.seconds(Child.run(Map.of("JAVA_OPTS", "-Xmx256m"), command).seconds()), "all cores");
  }

  private static String[] eval(int orders, long games, int threads) {
    List<String> command =
        new ArrayList<>(
            List.of("./fanfold", "sushi", "eval", "--games=" + games, "--threads=" + threads));
    SushiWorkloads.orders(orders).forEach(order -> command.add("--order=" + order));
    return command.toArray(String[]::new);
  }
}
