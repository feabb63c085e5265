package fanfold.games.dice;

import static fanfold.games.dice.Roll.DIGITS;

import java.math.BigDecimal;

/** Something that is true of a game or not, by how its event came up. */
public sealed interface Question {
  /** Whether it is true of a game with so many hits, and this longest run of misses. */
  boolean holds(int hits, int longestDrought);

  /** Its chance in so many rolls, each of which hits or misses with these chances. */
  BigDecimal chance(int rolls, BigDecimal hit, BigDecimal miss);

  /** Its chance when the roll is made so many times. */
  default BigDecimal chance(Roll roll, Condition event, int rolls) {
    // Taking one chance from 1 would lose the other, where that is tiny.
    return chance(rolls, roll.chanceOf(event), roll.chanceOf(event.negate())).min(BigDecimal.ONE);
  }

  /** The event comes up such a number of times. */
  record Times(Condition count) implements Question {
    @Override
    public boolean holds(int hits, int longestDrought) {
      return count.test(hits);
    }

    /** Sums the binomial terms, each made from the one before. */
    @Override
    public BigDecimal chance(int rolls, BigDecimal hit, BigDecimal miss) {
      if (miss.signum() == 0) {
        return count.test(rolls) ? BigDecimal.ONE : BigDecimal.ZERO;
      }
      BigDecimal odds = hit.divide(miss, DIGITS);
      BigDecimal term = miss.pow(rolls, DIGITS);
      BigDecimal total = BigDecimal.ZERO;
      for (int hits = 0; hits <= rolls && term.signum() > 0; hits++) {
        total = count.test(hits) ? total.add(term, DIGITS) : total;
        term =
            term.multiply(odds)
                .multiply(BigDecimal.valueOf(rolls - hits))
                .divide(BigDecimal.valueOf(hits + 1L), DIGITS);
      }
      return total;
    }
  }

  /** Somewhere in the game, at least so many rolls in a row go without the event. */
  record Drought(int length) implements Question {
    @Override
    public boolean holds(int hits, int longestDrought) {
      return longestDrought >= length;
    }

    /** The first drought opens the game, or follows a hit that no drought came before. */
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
