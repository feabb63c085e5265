package fanfold.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrawsTest {
  private static final Block BLOCK = new Block(42, "eval", 7, 1);

  // From a Python script that follows the two papers, with hashlib and unbounded integers.
  @Test
  void knownAnswers() {
    Draws draws = BLOCK.draws();
    assertThat(LongStream.generate(draws::nextLong).limit(3))
        .containsExactly(0xb53ca3731a2c6d34L, 0x10d4b6a2411a6632L, 0x58008b714ccda0bcL);
    assertThat(IntStream.of(2, 6, 70, 1_000_000).map(draws::below))
        .containsExactly(0, 2, 23, 195902);
    assertThat(draws.fraction()).isEqualTo(0.8956842442520819);
  }

  @Test
  void everyPartOfTheNameGivesAnotherStream() {
    Stream<Draws> streams =
        Stream.of(
            BLOCK.draws(),
            BLOCK.draws("picks"),
            new Block(43, "eval", 7, 1).draws(),
            new Block(42, "race", 7, 1).draws(),
            new Block(42, "eval", 8, 1).draws(),
            new Block(43, "eval", 6, 1).draws());
    assertThat(streams.map(Draws::nextLong)).doesNotHaveDuplicates();
  }

  @Test
  void digitsOfOneWordAreUniformAndIndependent() {
    Draws draws = BLOCK.draws();
    long[] seen = new long[6 * 7];
    for (int i = 0; i < 1000 * seen.length; i++) {
      long word = draws.digits(6 * 7);
      seen[7 * Digits.first(word, 6) + Digits.first(Digits.rest(word, 6), 7)]++;
    }
    double chiSquare = Arrays.stream(seen).mapToDouble(n -> Math.pow(n - 1000.0, 2) / 1000).sum();
    // The 0.1% and 99.9% points for 41 degrees of freedom.
    assertThat(chiSquare).isBetween(18.6, 74.7);
  }

  @Test
  void surplusWordsAreRefused() {
    long product = Digits.MAX_PRODUCT - (1L << 52);
    BigInteger words = BigInteger.TWO.pow(63);
    BigInteger surplus = words.mod(BigInteger.valueOf(product));
    Draws draws = BLOCK.draws();
    for (int i = 0; i < 5000; i++) {
      BigInteger word = BigInteger.valueOf(draws.digits(product));
      assertThat(word.multiply(BigInteger.valueOf(product)).mod(words))
          .isGreaterThanOrEqualTo(surplus);
    }
  }
}
