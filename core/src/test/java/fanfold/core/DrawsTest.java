package fanfold.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.random.RandomGenerator;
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

  /** Chi-squared on 35 degrees of freedom is over 75 once in 10,000 times. */
  @Test
  void neighbouringSeedsAndSuccessiveDrawsAreIndependent() {
    long[][] pairs = new long[3][36];
    for (int seed = 0; seed < 360_000; seed++) {
      Draws draws = Draws.seeded(seed);
      int first = draws.below(6);
      pairs[0][6 * first + draws.below(6)]++;
      pairs[1][6 * first + draws.below(6)]++;
      draws.restart(seed + 1);
      pairs[2][6 * first + draws.below(6)]++;
    }
    for (long[] counts : pairs) {
      assertThat(LongStream.of(counts).mapToDouble(n -> (n - 1e4) * (n - 1e4) / 1e4).sum())
          .isLessThan(75);
    }
  }

  // These values came from release 0.1.0.
  @Test
  void everyMethodGivesTheReleasedValue() {
    Draws draws = Draws.named("pinned");
    assertThat(draws.nextLong()).isEqualTo(0x77b96cf8782f79cbL);
    assertThat(draws.fraction()).isEqualTo(0.5432046583239275);
    assertThat(draws.chance(0.5)).isFalse();
    assertThat(draws.exponential(2.5)).isEqualTo(3.579604857902872);
    assertThat(draws.normal()).isEqualTo(-0.16760823559693303);
    assertThat(draws.below(Integer.MAX_VALUE)).isEqualTo(1444249569);
    assertThat(draws.digits(Digits.MAX_PRODUCT - 1)).isEqualTo(0x2d815e1585112335L);

    long hash = 0;
    for (int i = 0; i < 100_000; i++) {
      hash = 31 * hash + draws.nextLong();
      double sum = draws.fraction() + draws.exponential(1) + draws.normal();
      hash = 31 * hash + Double.doubleToLongBits(sum);
      hash = 31 * hash + draws.below(i + 1) + (draws.chance(0.3) ? 1 : 0);
      hash = 31 * hash + draws.digits(Digits.MAX_PRODUCT - (1L << 52));
    }
    assertThat(hash).isEqualTo(0x2c71b18c446e52f1L);
  }

  @Test
  void theStandardInterfaceUsesTheSameStableMethods() {
    RandomGenerator standard = BLOCK.draws();
    Draws draws = BLOCK.draws();
    assertThat(standard.nextInt(70)).isEqualTo(draws.below(70));
    assertThat(standard.nextDouble()).isEqualTo(draws.fraction());
    assertThat(standard.nextGaussian()).isEqualTo(draws.normal());
    assertThat(standard.nextGaussian(3, 2)).isEqualTo(3 + 2 * draws.normal());
    assertThat(standard.nextExponential()).isEqualTo(draws.exponential(1));
    assertThatIllegalArgumentException().isThrownBy(() -> standard.nextInt(0));
    assertThatIllegalArgumentException().isThrownBy(() -> standard.nextGaussian(0, -1));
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
