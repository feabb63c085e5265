package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The kernel's speed through the launcher, by the clock, with start-up and warm-up included. */
final class Commands {
  static final List<Named> ALL =
      List.of(
          new Named(
              "command: eval --threads 1, one order",
              baseline -> baseline.ofSingle(gamesPerSecond(1, 300_000_000, 1))),
          new Named(
              "command: eval --threads 1, 64 orders",
              baseline -> baseline.ofShared(gamesPerSecond(64, 16_000_000, 1))),
          new Named("command: eval --threads 2", _ -> secondThread()));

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

  private static String[] eval(int orders, long games, int threads) {
    List<String> command =
        new ArrayList<>(
            List.of("./fanfold", "sushi", "eval", "--games=" + games, "--threads=" + threads));
    SushiWorkloads.orders(orders).forEach(order -> command.add("--order=" + order));
    return command.toArray(String[]::new);
  }
}
