package fanfold.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Draws;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuantileSketchTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 300, 5_000})
  void sketchesOfPartsAddUpToTheSketchOfTheWhole(int part) {
    Draws draws = Draws.named("values");
    double[] values =
        DoubleStream.generate(() -> StrictMath.sinh(3 * draws.normal())).limit(20_000).toArray();
    QuantileSketch sum = sketchOf();
    for (int end = values.length; end > 0; end -= part) {
      sum = sum.plus(sketchOf(Arrays.copyOfRange(values, Math.max(0, end - part), end)), 1);
    }
    assertThat(sum.row()).isEqualTo(sketchOf(values).row());
    assertThat(sum.bins()).isBetween(QuantileSketch.COARSE / 2, QuantileSketch.COARSE);
    assertThat(sum.total()).isEqualTo(values.length);
  }

  @Test
  void fewDistinctValuesAreKeptExactlyAndInOrder() {
    QuantileSketch sketch = sketchOf(0.1, -Double.MAX_VALUE, -0.0, 0.1, 0, Double.MAX_VALUE);
    assertThat(IntStream.range(0, sketch.bins()).mapToDouble(sketch::low))
        .containsExactly(-Double.MAX_VALUE, 0.0, 0.1, Double.MAX_VALUE);
    assertThat(sketch.high(2)).isEqualTo(0.1);
    assertThat(IntStream.range(0, sketch.bins()).mapToLong(sketch::count))
        .containsExactly(1L, 2L, 2L, 1L);
  }

  private static QuantileSketch sketchOf(double... values) {
    SketchRecorder recorder = new SketchRecorder(QuantileSketch.COARSE);
    Arrays.stream(values).forEach(recorder::add);
    return recorder.sketch();
  }
}
