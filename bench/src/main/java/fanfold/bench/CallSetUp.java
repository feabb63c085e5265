package fanfold.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.text.Format;
import fanfold.core.Block;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.core.internal.Batch;
import fanfold.core.internal.BlockTimer;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.Host;
import fanfold.core.internal.Reply;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import fanfold.games.battleship.sampling.AdviceSimulation;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.dice.Dice;
import fanfold.games.duel.Duel;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.SushiGoPick;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The CPU time of a warm call, apart from playing: decoding, parsing, wiring, tallying and
 * encoding.
 *
 * <p>A simulation may leave some set-up to its first block. So each batch is answered twice, and
 * the remark says how much longer the block took the first time. That is a difference of two
 * timings, so it is noisy when blocks are long.
 */
final class CallSetUp {
  private static final Duration WARM_UP = Duration.ofSeconds(2);
  private static final int WARM_UP_BATCHES = 18;
  private static final int MEASURED_BATCHES = 25;
  private static final Host HOST = new Host("build", "environment", false, true, "any", 1, 1);

  private static final Rules FOURTEEN = RuleSet.named("fourteen").forPlayers(2);
  private static final Rules ORIGINAL = RuleSet.named("original").forPlayers(4);

  static final List<Named> ALL =
      List.of(
          named("32 orders", call -> sushi(FOURTEEN, Strategy.Named.RANDOM, 32, false, call)),
          named("200 orders", call -> sushi(FOURTEEN, Strategy.Named.RANDOM, 200, false, call)),
          named(
              "32 situational orders",
              call -> sushi(ORIGINAL, Strategy.Named.RANDOM, 32, true, call)),
          named(
              "32 orders, 8 opponents in turn",
              call -> sushi(ORIGINAL, order(ORIGINAL, true, call % 8), 32, true, call)),
          named(
              "32 orders, a new opponent each time",
              call -> sushi(ORIGINAL, order(ORIGINAL, true, -1 - call), 32, true, call)),
          example(SushiGoPick.NAME),
          example(AdviceSimulation.NAME),
          example(HeatmapSimulation.NAME),
          example(ShootingSimulation.NAME),
          example(Dice.NAME),
          example(Duel.NAME));

  private CallSetUp() {}

  private static Named named(String name, IntFunction<Batch> batches) {
    return new Named("function: set-up of a warm call, " + name, _ -> measure(batches));
  }

  private static Named example(String simulation) {
    return named(
        simulation,
        call ->
            Batch.of(
                simulation, Catalog.installed().named(simulation).example(), call, "bench", 16));
  }

  private static Figure measure(IntFunction<Batch> batches) {
    Simulation simulation = Catalog.installed().named(batches.apply(0).simulation());
    warmUp(simulation);
    PlayTimer timer = new PlayTimer(simulation);
    Catalog catalog = new Catalog(List.of(timer));
    long[] outside = new long[WARM_UP_BATCHES + MEASURED_BATCHES];
    long[] inside = new long[outside.length];
    long[] play = new long[outside.length];
    for (int call = 0; call < outside.length; call++) {
      byte[] request = Wire.write(batches.apply(call)).getBytes(UTF_8);
      long start = cpuNanos();
      answer(catalog, request);
      long firstBlock = timer.lastBlockNanos;
      outside[call] = cpuNanos() - start - firstBlock;
      answer(catalog, request);
      play[call] = timer.lastBlockNanos;
      inside[call] = firstBlock - play[call];
    }
    return new Figure(
        medianOnceWarm(outside),
        "and %s in a first block; a block takes %s"
            .formatted(medianOnceWarm(inside), medianOnceWarm(play)));
  }

  /** Plays the simulation's example, as the function does before its snapshot. */
  private static void warmUp(Simulation simulation) {
    new Catalog(List.of(simulation))
        .run(
            Batch.of(simulation.name(), simulation.example(), 0, "warm-up", Batch.MAX_TRIALS),
            new BlockTimer(new TimeLimits(WARM_UP.toMillis(), TimeLimits.NONE.abortAfterMillis())));
  }

  private static byte[] answer(Catalog catalog, byte[] request) {
    Batch batch = Wire.readRequest(request).batch();
    return Wire.write(new Reply(Wire.keyOf(batch), catalog.run(batch), 0, HOST)).getBytes(UTF_8);
  }

  /** One block for some paired orders that no other call has. */
  private static Batch sushi(
      Rules rules, Strategy opponent, int orders, boolean situational, int call) {
    Map<String, String> match = SushiGo.parametersOf(new Match(rules, List.of(opponent)));
    return Batch.of(SushiGo.NAME, match, call, "bench", Planes.GAMES)
        .withCandidates(
            IntStream.range(0, orders)
                .mapToObj(i -> SushiGo.candidateOf(order(rules, situational, call * orders + i)))
                .toList(),
            true);
  }

  private static Order order(Rules rules, boolean situational, long seed) {
    List<Entry> entries =
        new ArrayList<>(situational ? rules.basicEntries() : rules.plainEntries());
    Collections.shuffle(entries, new Random(seed));
    return Order.of(entries);
  }

  private static String medianOnceWarm(long[] nanos) {
    long[] sorted = Arrays.stream(nanos).skip(WARM_UP_BATCHES).sorted().toArray();
    return Format.decimal(sorted[sorted.length / 2] / 1e6, 1) + " ms";
  }

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  /** Stands in for a simulation, and times its blocks. */
  private static final class PlayTimer implements Simulation {
    private final Simulation simulation;
    private long lastBlockNanos;

    PlayTimer(Simulation simulation) {
      this.simulation = simulation;
    }

    @Override
    public String name() {
      return simulation.name();
    }

    @Override
    public List<Parameter<?>> parameters() {
      return simulation.parameters();
    }

    @Override
    public int blockSize(Settings settings) {
      return simulation.blockSize(settings);
    }

    @Override
    public Trials prepare(List<Settings> candidates, boolean paired) {
      Trials trials = simulation.prepare(candidates, paired);
      return new Trials() {
        @Override
        public void play(Block block) {
          long start = cpuNanos();
          trials.play(block);
          lastBlockNanos = cpuNanos() - start;
        }

        @Override
        public List<Tally> tallies() {
          return trials.tallies();
        }
      };
    }
  }
}
