package fanfold.games.sushigo.circuit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks each operation against int arithmetic, for every a from 0 to 10 and b from 0 to 6. */
class CountTest {
  private final Count a = input(game -> game % 11, 10);
  private final Count b = input(game -> game % 7, 6);

  @Test
  void addsAndMultiplies() {
    check(Count.sum(List.of(a, b, a, Count.constant(5))), (x, y) -> 2 * x + y + 5);
    check(Count.sum(a.times(11)), (x, _) -> 11 * x);
    check(a.times(b), (x, y) -> x * y);
  }

  @Test
  void subtracts() {
    check(a.minus(b).wrapped(), (x, y) -> (x - y) & 15);
    check(a.minus(Count.constant(3)).wrapped(), (x, _) -> (x - 3) & 15);
  }

  @Test
  void takesAwayOneOrTwo() {
    check(a.less(List.of(a.isPositive()), 9), (x, _) -> Math.max(0, x - 1));
    check(b.less(List.of(b.exceeds(a)), 6), (x, y) -> y > x ? y - 1 : y);
    List<Mask> fromA = List.of(a.exceeds(b), a.satisfies(x -> x > 1));
    check(a.less(fromA, 10), (x, y) -> x - (x > y ? 1 : 0) - (x > 1 ? 1 : 0));
    List<Mask> fromB = List.of(b.exceeds(a), b.satisfies(y -> y > 1));
    check(b.less(fromB, 5), (x, y) -> y - (y > x ? 1 : 0) - (y > 1 ? 1 : 0));
  }

  @Test
  void stepsTowardsAnotherNumber() {
    check(b.upOrDown(a.exceeds(b), b.exceeds(a), 7), (x, y) -> y + Integer.signum(x - y));
    check(a.upOrDown(b.exceeds(a), a.exceeds(b), 10), (x, y) -> x + Integer.signum(y - x));
  }

  @Test
  void addsManyUpToABound() {
    List<Count> steps =
        IntStream.range(0, 10).mapToObj(n -> Count.of(a.is(n).or(b.is(n)))).toList();
    check(Count.sum(steps, 2), (x, y) -> x == y || x == 10 ? 1 : 2);
    check(Count.sum(List.of(a, a, b, b, a, b, a)), (x, y) -> 4 * x + 3 * y);
  }

  @Test
  void comparesAndChooses() {
    check(a.maxWith(b), Math::max);
    check(Count.of(a.exceeds(b.is(3))), (x, y) -> x > (y == 3 ? 1 : 0) ? 1 : 0);
    check(Count.of(a.is(8).or(b.is(0).not())), (x, y) -> x == 8 || y != 0 ? 1 : 0);
  }

  @Test
  void looksUpInATable() {
    check(a.map(n -> n * (n + 1) / 2), (x, _) -> x * (x + 1) / 2);
  }

  @Test
  void keepsTheFirstInARanking() {
    List<Mask> first = Mask.firstRanked(List.of(a.isPositive(), b.isPositive()));
    check(Count.of(first.getFirst()), (x, y) -> x > 0 && y == 0 ? 1 : 0);
  }

  private static void check(Count result, IntBinaryOperator expected) {
    Program program = new Program(result.digits());
    program.runShared();
    program.runFor(new int[][] {{0, 1}});
    program.runFor(new int[][] {{1}, {0}});
    long[][] digits = program.resultPlanes();
    long sum = 0;
    long squares = 0;
    for (int game = 0; game < Planes.GAMES; game++) {
      long value = expected.applyAsInt(game % 11, game % 7);
      assertThat(Planes.valueOf(game, digits)).isEqualTo(value);
      sum += value;
      squares += value * value;
    }
    assertThat(new PlaneCounter().sum(digits)).isEqualTo(sum);
    assertThat(new PlaneCounter().sumOfSquares(digits)).isEqualTo(squares);
  }

  private static Count input(IntUnaryOperator valueOfGame, int max) {
    long[][] rows = new long[Long.SIZE][Planes.WORDS];
    for (int game = 0; game < Planes.GAMES; game++) {
      rows[Planes.bitOf(game)][game % Planes.WORDS] = valueOfGame.applyAsInt(game);
    }
    Planes.transpose(rows, Long.SIZE);
    return Count.input(rows, max);
  }
}
