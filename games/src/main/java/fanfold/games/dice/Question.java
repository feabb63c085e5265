package fanfold.games.dice;

import static fanfold.games.dice.Roll.DIGITS;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A yes-or-no question about a game. A roll is a <em>hit</em> if the event comes up, and a
 * <em>miss</em> otherwise.
 */
public sealed interface Question {
  /** The answer for a game with this number of hits and this longest run of misses. */
  boolean holds(int hits, int longestDrought);

  /** The chance of a yes, given each roll's chances of a hit and of a miss. */
  BigDecimal chance(int rolls, BigDecimal hit, BigDecimal miss);

  /** The chance of a yes in a game of this many rolls. */
  default BigDecimal chance(Roll roll, Condition event, int rolls) {
    // Both chances are computed directly, because subtracting from 1 would round a tiny one to 0.
    return chance(rolls, roll.chanceOf(event), roll.chanceOf(event.negate())).min(BigDecimal.ONE);
  }

  /** The binomial chances of 0, 1 and so on up to {@code rolls} hits, each from the one before. */
  static List<BigDecimal> chancesOfHits(int rolls, BigDecimal hit, BigDecimal miss) {
    if (miss.signum() == 0) {
      return IntStream.rangeClosed(0, rolls)
          .mapToObj(hits -> hits == rolls ? BigDecimal.ONE : BigDecimal.ZERO)
          .toList();
    }
    BigDecimal odds = hit.divide(miss, DIGITS);
    List<BigDecimal> chances = new ArrayList<>(List.of(miss.pow(rolls, DIGITS)));
    for (int hits = 0; hits < rolls; hits++) {
      BigDecimal next =
          chances
              .getLast()
              .multiply(odds)
              .multiply(BigDecimal.valueOf(rolls - hits))
              .divide(BigDecimal.valueOf(hits + 1L), DIGITS);
      chances.add(next.signum() == 0 ? BigDecimal.ZERO : next);
    }
    return chances;
  }

  /** Whether the number of hits meets a condition. */
  record Times(Condition count) implements Question {
    @Override
    public boolean holds(int hits, int longestDrought) {
      return count.test(hits);
    }

    @Override
    public BigDecimal chance(int rolls, BigDecimal hit, BigDecimal miss) {
      List<BigDecimal> chances = chancesOfHits(rolls, hit, miss);
      return IntStream.rangeClosed(0, rolls)
          .filter(count)
          .mapToObj(chances::get)
          .reduce(BigDecimal.ZERO, (total, chance) -> total.add(chance, DIGITS));
    }
  }

  /** Whether the game has a run of at least {@code length} misses, anywhere. */
  record Drought(int length) implements Question {
    @Override
    public boolean holds(int hits, int longestDrought) {
      return longestDrought >= length;
    }

    /**
     * Uses a recurrence on where the first drought starts: either at the first roll, or right after
     * a hit that had no drought before it.
     */
    @Override
    public BigDecimal chance(int rolls, BigDecimal hit, BigDecimal miss) {
      BigDecimal allMiss = miss.pow(length, DIGITS);
      BigDecimal afterHit = hit.multiply(allMiss, DIGITS);
      BigDecimal[] within = new BigDecimal[rolls + 1];
      for (int n = 0; n <= rolls; n++) {
        if (n <= length) {
          within[n] = n < length ? BigDecimal.ZERO : allMiss;
        } else {
          BigDecimal noneBefore = BigDecimal.ONE.subtract(within[n - length - 1], DIGITS);
          within[n] = within[n - 1].add(afterHit.multiply(noneBefore), DIGITS);
        }
      }
      return within[rolls];
    }
  }
}
