package fanfold.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.ExactSums;
import fanfold.core.internal.QuantileSketch;
import fanfold.core.internal.Wire;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelTest {
  private static final Parameter<Double> MEAN = Parameter.real("mean", "", 2, 0, 1e308);
  private static final Parameter<Integer> WASTE = Parameter.whole("waste", "", 0, 0, 9);
  private static final Catalog CATALOG = new Catalog(List.of(new Waits()));

  private static final class Waits implements Model {
    @Override
    public String name() {
      return "waits";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(MEAN, WASTE);
    }

    @Override
    public Trial setUp(Settings settings, Sheet sheet) {
      double mean = settings.get(MEAN);
      int waste = settings.get(WASTE);
      Sheet.Total wait = sheet.number("wait");
      Sheet.Total noise = sheet.number("noise");
      Sheet.Chance heads = sheet.chance("heads");
      Sheet.Histogram faces = sheet.histogram("faces", 3);
      return draws -> {
        wait.add(draws.exponential(mean));
        noise.add(draws.normal());
        heads.record(draws.chance(0.5));
        heads.record(draws.chance(0.5));
        faces.add(draws.below(4));
        for (int i = 0; i < waste; i++) {
          draws.nextLong();
        }
      };
    }
  }

  @Test
  void drawsAndRecordsHaveTheirTextbookMoments() {
    Tally tally = CATALOG.run(batch(100_000)).get(0);
    assertThat(tally.momentsOf("wait").mean()).isCloseTo(2, within(0.03));
    assertThat(tally.momentsOf("wait").deviation()).isCloseTo(2, within(0.0375));
    assertThat(tally.momentsOf("noise").mean()).isCloseTo(0, within(0.015));
    assertThat(tally.momentsOf("noise").deviation()).isCloseTo(1, within(0.01));
    assertThat(tally.momentsOf("heads").mean()).isCloseTo(0.75, within(0.006));
    assertThat(tally.countsOf("faces").get(2)).isCloseTo(50_000, within(700L));
  }

  @Test
  void realSumsDoNotDependOnTheSplit() {
    Tally front = CATALOG.run(batch(128)).get(0);
    Tally back = CATALOG.run(batch(1).withRange(2, 872)).get(0);
    assertThat(CATALOG.run(batch(1000))).containsExactly(back.plus(front));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 63, 100, 4095, 4097, 5999})
  void aCutBetweenAnyTwoTrialsChangesNothing(int cut) {
    Batch all =
        Batch.of("waits", Map.of(QuantileSketch.PARAMETER, "wait"), 1, "test", 6000)
            .withCandidates(List.of(Map.of(), Map.of("mean", "4")), true);

    List<Tally> front = CATALOG.run(all.withRange(0, cut));
    List<Tally> back = CATALOG.run(all.withRange(cut / 64, cut % 64, 6000 - cut));

    assertThat(CATALOG.run(all))
        .containsExactly(back.get(0).plus(front.get(0)), back.get(1).plus(front.get(1)));
  }

  @Test
  void aTrialsStreamStartsFromTheNextFourWordsOfItsBlocks() {
    Draws block = new Block(1, "test", 3, 64).draws();
    Draws trial = Draws.named("");
    for (int i = 0; i <= 5; i++) {
      trial.reseedFrom(block);
    }

    assertThat(CATALOG.run(batch(1).withRange(3, 5, 1)).get(0).momentsOf("wait"))
        .isEqualTo(Moments.of(trial.exponential(2), 1));
  }

  @Test
  void onlyTrialsOfTheFirstBlockCanBeSkipped() {
    assertThatThrownBy(() -> CATALOG.run(batch(1).withRange(0, 64, 1)))
        .isInstanceOf(BadInput.class)
        .hasMessage("waits cannot skip 64 trials of a block");
  }

  @Test
  void variantsStayInStepHoweverMuchTheyDraw() {
    List<Tally> tallies =
        CATALOG.run(
            batch(500).withCandidates(List.of(Map.of(), Map.of("waste", "3", "mean", "4")), true));
    assertThat(tallies.get(0)).isEqualTo(CATALOG.run(batch(500)).get(0));
    assertThat(tallies.get(1).momentsOf(Tally.difference("noise"))).isEqualTo(Moments.of(0, 500));
    assertThat(tallies.get(1).momentsOf(Tally.difference("wait")))
        .isEqualTo(tallies.get(0).momentsOf("wait"));
  }

  @Test
  void sumsEqualBigDecimalsOverTheWholeRangeAndSurviveTheWire() {
    Draws draws = Draws.named("doubles");
    double[] values =
        DoubleStream.concat(
                DoubleStream.of(0, -0.0, Double.MIN_VALUE, Double.MIN_NORMAL, -Double.MAX_VALUE),
                DoubleStream.generate(() -> Double.longBitsToDouble(draws.nextLong())).limit(300))
            .filter(Double::isFinite)
            .toArray();
    ExactSums sums = new ExactSums();
    Moments expected = Moments.NONE;
    for (double value : values) {
      sums.add(value);
      expected = expected.plus(Moments.of(value, 1));
    }
    Tally tally = sums.addTo(Tally.of(values.length), "x");
    assertThat(tally.momentsOf("x")).isEqualTo(expected);
    assertThat(tally.countsOf(Tally.nonzero("x"))).containsExactly(values.length - 2L);
    assertThat(Wire.read(Wire.write(tally).getBytes(UTF_8), Tally.class)).isEqualTo(tally);
  }

  @Test
  void sumsStayExactAcrossCarries() {
    ExactSums sums = new ExactSums();
    for (int i = 0; i < 3_000_000; i++) {
      sums.add(-0.1);
    }
    assertThat(sums.addTo(Tally.of(0), "x").momentsOf("x")).isEqualTo(Moments.of(-0.1, 3_000_000));
  }

  @Test
  void trialsAllocateNothing() {
    Simulation waits = new Waits();
    Settings settings = Settings.of(waits, Map.of());
    Trials trials = waits.prepare(List.of(settings, settings), true);
    trials.play(new Block(1, "test", 0, 10));
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = thread.getCurrentThreadAllocatedBytes();
    trials.play(new Block(1, "test", 1, 50_000));
    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(200_000);
  }

  @Test
  void namesTheMeasureThatWasNoNumber() {
    assertThatThrownBy(() -> CATALOG.run(Batch.of("waits", Map.of("mean", "1e308"), 1, "a", 99)))
        .isInstanceOf(SimulationFailure.class)
        .hasMessageContaining("wait came to Infinity");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "NaN", "1,5", "-1", "1e999", "2d", "0x1p3"})
  void refusesWhatIsNoRealNumberInRange(String text) {
    assertThatThrownBy(() -> MEAN.reader().apply(text))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("mean must be a number from 0 to 1E308");
  }

  @Test
  void anOrderListsEachItemOnce() {
    Parameter<List<String>> order = Parameter.order("jobs", "", List.of("a", "b", "c"));
    assertThat(order.reader().apply(" c, a,b")).containsExactly("c", "a", "b");
    assertThatThrownBy(() -> order.reader().apply("a,a,b")).isInstanceOf(BadInput.class);
  }

  @Test
  void aRangeStepsInExactDecimals() {
    Range range = Range.of(MEAN, 0.1, 1.05, 0.1);
    assertThat(range.size()).isEqualTo(10);
    assertThat(List.of(range.valueAt(2), range.valueAt(9))).containsExactly("0.3", "1");
  }

  private static Batch batch(long trials) {
    return Batch.of("waits", Map.of(), 1, "test", trials);
  }
}
