package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import java.util.Arrays;

/**
 * The probability density strategy: shoots the cell that the most possible positions cover, taking
 * each ship on its own. Positions through <em>open hits</em>, which no sunk ship accounts for,
 * weigh far more than the rest.
 *
 * <p>The density is updated incrementally, so each position is subtracted about once a game.
 */
final class DensityShooter implements Shooter {
  /** A position through an open hit counts as this many untouched positions. */
  private static final long OPEN_HIT_WEIGHT = 64;

  /** Positions through more open hits than this rank no higher. */
  private static final int MAX_HITS = 3;

  private final Positions positions;
  private final long[] everyPosition;
  private final int[] shipsAtStart;
  private final CellScores densityAtStart;

  /** For each word of a set of positions, how many ships of that shape are afloat. */
  private final int[] afloat;

  /** The positions that no miss or wreck rules out. */
  private final long[] possible;

  /** The possible positions that no shot has touched. */
  private final long[] untouched;

  /**
   * For each cell, how many untouched positions of ships afloat covered it at the last {@link
   * #hunt}.
   */
  private final CellScores density;

  /** The values of {@link #afloat} and {@link #untouched} at the last {@link #hunt}. */
  private final int[] countedShips;

  private final long[] counted;

  /** The positions that cover at least one, two and three open hits. */
  private final long[][] throughHits;

  private final CellScores targetScores;
  private final WreckTracker wrecks;

  DensityShooter(Positions positions) {
    this.positions = positions;
    everyPosition = Bits.empty(positions.limit());
    shipsAtStart = new int[everyPosition.length];
    densityAtStart = new CellScores(positions);
    for (int ship = 0; ship < positions.ships(); ship++) {
      for (int i = 0; i < positions.count(ship); i++) {
        int position = positions.first(ship) + i;
        Bits.add(everyPosition, position);
        shipsAtStart[position / Long.SIZE] = positions.twins(ship).count();
        densityAtStart.add(position, 1);
      }
    }
    positions.rules().blocked().forEach(densityAtStart::exclude);
    afloat = shipsAtStart.clone();
    possible = everyPosition.clone();
    untouched = everyPosition.clone();
    countedShips = shipsAtStart.clone();
    counted = everyPosition.clone();
    density = new CellScores(positions);
    throughHits = new long[MAX_HITS][everyPosition.length];
    targetScores = new CellScores(positions);
    wrecks = new WreckTracker(positions, this::ruleOut);
  }

  @Override
  public void newGame(Draws draws) {
    System.arraycopy(shipsAtStart, 0, afloat, 0, afloat.length);
    System.arraycopy(everyPosition, 0, possible, 0, possible.length);
    System.arraycopy(everyPosition, 0, untouched, 0, untouched.length);
    System.arraycopy(shipsAtStart, 0, countedShips, 0, afloat.length);
    System.arraycopy(everyPosition, 0, counted, 0, counted.length);
    density.copy(densityAtStart);
    density.shuffleTies(draws.nextLong());
    wrecks.clear();
    recountHits();
  }

  @Override
  public int aim() {
    int cell = Bits.isEmpty(wrecks.openHits()) ? CellScores.NONE : target();
    cell = cell == CellScores.NONE ? hunt() : cell;
    aimAt(cell);
    return cell;
  }

  /** Records a shot that has no answer yet. */
  void aimAt(int cell) {
    density.exclude(cell);
    Bits.removeAll(untouched, positions.covering(cell));
  }

  @Override
  public void observe(int cell, Answer answer) {
    if (!answer.hit()) {
      Bits.removeAll(possible, positions.covering(cell));
      return;
    }
    wrecks.hit(cell);
    if (answer.sunk().isEmpty()) {
      countHit(cell);
      return;
    }
    for (ShipSet sunk : answer.sunk()) {
      wrecks.sunk(sunk.lowest(), cell, possible);
      removeSunkShip(sunk.lowest());
    }
    recountHits();
  }

  private int hunt() {
    for (int word = 0; word < counted.length; word++) {
      subtract(word, counted[word] & ~untouched[word], countedShips[word]);
      counted[word] = untouched[word];
      if (countedShips[word] > afloat[word]) {
        subtract(word, counted[word], countedShips[word] - afloat[word]);
        countedShips[word] = afloat[word];
      }
    }
    return density.best();
  }

  /** The best cell of the positions that cover the most open hits, or {@link CellScores#NONE}. */
  private int target() {
    targetScores.copy(density);
    for (int level = MAX_HITS - 1;
        level >= 0 && targetScores.bestTracked() == CellScores.NONE;
        level--) {
      long[] atLevel = throughHits[level];
      for (int word = 0; word < possible.length; word++) {
        for (long bits = atLevel[word] & possible[word]; bits != 0; bits &= bits - 1) {
          targetScores.addAndTrack(Bits.lowest(word, bits), afloat[word] * OPEN_HIT_WEIGHT);
        }
      }
    }
    return targetScores.bestTracked();
  }

  private void countHit(int cell) {
    long[] covering = positions.covering(cell);
    for (int word = 0; word < covering.length; word++) {
      throughHits[2][word] |= throughHits[1][word] & covering[word];
      throughHits[1][word] |= throughHits[0][word] & covering[word];
      throughHits[0][word] |= covering[word];
    }
  }

  private void recountHits() {
    for (long[] level : throughHits) {
      Arrays.fill(level, 0);
    }
    for (int hit : Bits.toArray(wrecks.openHits())) {
      countHit(hit);
    }
  }

  private void removeSunkShip(int ship) {
    int end = Math.ceilDiv(positions.first(ship) + positions.count(ship), Long.SIZE);
    for (int word = positions.first(ship) / Long.SIZE; word < end; word++) {
      if (--afloat[word] == 0) {
        untouched[word] = 0;
        possible[word] = 0;
      }
    }
  }

  private void ruleOut(long[] impossible) {
    Bits.removeAll(possible, impossible);
    Bits.removeAll(untouched, impossible);
  }

  private void subtract(int word, long lost, int ships) {
    for (long bits = lost; bits != 0; bits &= bits - 1) {
      density.add(Bits.lowest(word, bits), -ships);
    }
  }
}
