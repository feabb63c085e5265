package fanfold.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CountRowTest {
  @Test
  void addsAndSurvivesBothFormsOfTheWireAsPlainArraysDo() {
    Draws draws = Draws.named("rows");
    for (int i = 0; i < 300; i++) {
      long[] left = row(draws);
      long[] right = row(draws);
      long[] sum = Arrays.copyOf(left, Math.max(left.length, right.length));
      Arrays.setAll(sum, j -> sum[j] + (j < right.length ? right[j] : 0));

      Tally tally = Tally.of(1).withCounts("x", left).withCounts("x", right);

      assertThat(tally.countsOf("x")).isEqualTo(Arrays.stream(sum).boxed().toList());
      assertThat(read(Wire.writeCompactly(tally))).isEqualTo(tally);
      assertThat(Wire.write(tally)).contains(Arrays.toString(sum).replace(" ", ""));
    }
  }

  @Test
  void theCompactFormCountsZeros() {
    long[] bins = new long[100_000];
    bins[0] = 3;
    bins[99_999] = 1;

    assertThat(Wire.writeCompactly(Tally.of(4).withCounts("x", bins))).contains("[3,[99998],1]");
  }

  @Test
  void whatIsNoRowIsRefused() {
    for (String row : List.of("7", "[[]]", "[[-1]]", "[\"a\"]", "[1.5]", "[[2147483647],[5]]")) {
      assertThatThrownBy(
              () -> read("{\"trials\":1,\"counts\":{\"x\":" + row + "},\"moments\":{}}"), row)
          .isInstanceOf(BadInput.class);
    }
  }

  private static Tally read(String json) {
    return Wire.read(json.getBytes(UTF_8), Tally.class);
  }

  private static long[] row(Draws draws) {
    double filled = Math.pow(draws.fraction(), 4);
    return LongStream.generate(() -> draws.chance(filled) ? draws.below(9) - 4 : 0)
        .limit(draws.below(400))
        .toArray();
  }
}
