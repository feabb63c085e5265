package fanfold.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.internal.Batch;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "10000000",
        "010000000",
        "10M",
        "10m",
        "1e7",
        "1E+7",
        "10,000,000",
        "10_000_000",
        "10 000 000",
        " 0.01B "
      })
  void readsTenMillion(String text) {
    assertThat(Counts.parse("games", text, 1, Batch.MAX_TRIALS)).isEqualTo(10_000_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ten",
        "0",
        "-5",
        "1.5",
        "1,5M",
        "10.000",
        "1e99",
        "1000000000000001",
        "9999999999999999999",
        "1e999999999"
      })
  void refusesWhatIsAmbiguousOrOutOfRange(String text) {
    assertThatThrownBy(() -> Counts.parse("games", text, 1, Batch.MAX_TRIALS))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("games must be a whole number");
  }
}
