package fanfold.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.Trials;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CatalogTest {
  private static final Parameter<Integer> BROKEN = Parameter.whole("broken", "", 99, 0, 99);
  private final Catalog catalog = new Catalog(List.of(new BlockSizes()));

  /** Counts, for each block number, the trials played in it. */
  private static final class BlockSizes implements Simulation {
    @Override
    public String name() {
      return "sizes";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(BROKEN);
    }

    @Override
    public int blockSize(Settings settings) {
      return 10;
    }

    @Override
    public Trials prepare(List<Settings> candidates, boolean paired) {
      return Trials.separately(
          candidates,
          settings ->
              new Trials() {
                private Tally tally = Tally.of(0);

                @Override
                public void play(Block block) {
                  if (block.number() == settings.get(BROKEN)) {
                    throw new ArithmeticException("oops");
                  }
                  long[] row = new long[5];
                  row[(int) block.number()] = block.trials();
                  tally = tally.plus(Tally.of(block.trials()).withCounts("blocks", row));
                }

                @Override
                public List<Tally> tallies() {
                  return List.of(tally);
                }
              });
    }
  }

  @Test
  void playsExactlyTheTrialsAskedFor() {
    assertThat(catalog.run(batch(Map.of()).withRange(1, 23)))
        .containsExactly(Tally.of(23).withCounts("blocks", 0, 10, 10, 3, 0));
  }

  @Test
  void keepsFinishedBlocksWhenToldToStop() {
    AtomicLong nanos = new AtomicLong();
    BlockTimer timer = new BlockTimer(new TimeLimits(1, 60_000), () -> nanos.addAndGet(1_000_000));
    assertThat(catalog.run(batch(Map.of()), timer))
        .containsExactly(Tally.of(10).withCounts("blocks", 10, 0, 0, 0, 0));
  }

  @Test
  void namesTheBlockThatThrew() {
    assertThatThrownBy(() -> catalog.run(batch(Map.of("broken", "2"))))
        .isInstanceOf(SimulationFailure.class)
        .hasMessage(
            "sizes failed in block 2 with broken=2 (phase test, seed 5): java.lang.ArithmeticException: oops");
  }

  @Test
  void suggestsTheNearestParameter() {
    assertThatThrownBy(() -> catalog.run(batch(Map.of("brokn", "2"))))
        .isInstanceOf(BadInput.class)
        .hasMessage("unknown sizes parameter 'brokn'; did you mean 'broken'?");
  }

  private static Batch batch(Map<String, String> parameters) {
    return Batch.of("sizes", parameters, 5, "test", 40);
  }
}
