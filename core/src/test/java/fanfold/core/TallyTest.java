package fanfold.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TallyTest {
  @Property(seed = "1", tries = 100)
  void orderOfMergingDoesNotMatter(@ForAll @Size(max = 20) List<Double> values) {
    Tally forwards = Tally.of(0);
    Tally backwards = Tally.of(0);
    for (int i = 0; i < values.size(); i++) {
      forwards = forwards.plus(tallyOf(values.get(i)));
      backwards = tallyOf(values.get(values.size() - 1 - i)).plus(backwards);
    }
    assertThat(forwards).isEqualTo(backwards);
    assertThat(Tally.fingerprint(List.of(forwards)))
        .isEqualTo(Tally.fingerprint(List.of(backwards)));
  }

  @Test
  void aShorterRowEndsInZeros() {
    Tally sum = Tally.of(1).withCounts("n", 1).plus(Tally.of(2).withCounts("n", 1, 0, 1));
    assertThat(sum).isEqualTo(Tally.of(3).withCounts("n", 2, 0, 1));
  }

  @Test
  void theDeviationSurvivesAHugeMean() {
    Moments moments = Moments.of(1e15 + 1, 1).plus(Moments.of(1e15 + 3, 1));
    assertThat(moments.mean()).isEqualTo(1e15 + 2);
    assertThat(moments.deviation()).isCloseTo(Math.sqrt(2), within(1e-14));
  }

  @Test
  void theDeviationOfTinyValuesDoesNotUnderflow() {
    Moments moments = Moments.of(1e-200, 1).plus(Moments.of(3e-200, 1));
    assertThat(moments.deviation()).isCloseTo(Math.sqrt(2) * 1e-200, within(1e-214));
  }

  // printf '\ntrials 3\ncounts n [2, 1]\nmoments x 3 1.5 0.75' | sha256sum
  @Test
  void theFingerprintIsStable() {
    Tally tally = Tally.of(3).withCounts("n", 2, 1).withMoments("x", Moments.of(0.5, 3));
    assertThat(Tally.fingerprint(List.of(tally))).isEqualTo("73fc4dc3093696e4");
  }

  private static Tally tallyOf(double value) {
    return Tally.of(1).withMoments("x", Moments.of(value, 1));
  }
}
