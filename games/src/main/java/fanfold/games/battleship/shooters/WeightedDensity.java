package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import fanfold.games.battleship.Spacing;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Each cell's chance of a ship in one game, from a weight for each position and taking each ship on
 * its own. Shapes are numbered from the largest to the smallest.
 *
 * <p>Weights are whole numbers, so a cell that has lost all its positions has exactly zero.
 */
final class WeightedDensity {
  /**
   * How much likelier a position is for each open hit that it explains, up to {@link #MAX_HITS}.
   */
  private static final float ODDS_PER_HIT = 20;

  private static final int MAX_HITS = 6;

  private final Positions positions;
  private final int[] shapes;
  private final int[] shapeOfWord;
  private final float[] contactFactor;
  private final float[] worth;
  private final float[] oddsOfHits = new float[MAX_HITS + 1];

  /** For each cell, the positions that a hit there rules out by the spacing. */
  private final long[][] tooClose;

  /** For each cell, the positions that share a side with it. */
  private final long[][] beside;

  private final Counts atStart;
  private final Counts now;
  private final WreckTracker wrecks;

  /** The positions through one hit, and each one's share of the odds. */
  private final int[] ways;

  private final float[] shares;

  /** For each shape, how many ships are expected to have no hit yet. */
  private final float[] hidden;

  private final float[] chancePerWeight;

  /** The state that changes during a game. Density and total count only the untouched positions. */
  private final class Counts {
    final int[] afloat = new int[shapes.length];
    final float[] weight = new float[positions.limit()];
    final float[][] density = new float[shapes.length][positions.rules().board().cells()];
    final double[] total = new double[shapes.length];
    final long[] possible = Bits.empty(positions.limit());
    final long[] untouched = Bits.empty(positions.limit());

    void copy(Counts other) {
      System.arraycopy(other.afloat, 0, afloat, 0, afloat.length);
      System.arraycopy(other.weight, 0, weight, 0, weight.length);
      System.arraycopy(other.total, 0, total, 0, total.length);
      System.arraycopy(other.possible, 0, possible, 0, possible.length);
      System.arraycopy(other.untouched, 0, untouched, 0, untouched.length);
      for (int shape = 0; shape < density.length; shape++) {
        System.arraycopy(other.density[shape], 0, density[shape], 0, density[shape].length);
      }
    }

    void add(int position, float amount) {
      int shape = shapeOfWord[position / Long.SIZE];
      total[shape] += amount;
      for (int cell : positions.cells(position)) {
        density[shape][cell] += amount;
      }
    }
  }

  WeightedDensity(Positions positions, int[] ofPosition, int[] ofContact, double smallShipPower) {
    this.positions = positions;
    shapes = positions.shapes();
    shapeOfWord = new int[positions.limit() / Long.SIZE];
    contactFactor = new float[shapes.length];
    worth = new float[shapes.length];
    atStart = new Counts();
    now = new Counts();
    for (int shape = 0; shape < shapes.length; shape++) {
      int ship = shapes[shape];
      atStart.afloat[shape] = positions.twins(ship).count();
      worth[shape] = (float) StrictMath.pow(3.0 / size(shape), smallShipPower);
      contactFactor[shape] = (float) ofContact[ship] / Weights.USUAL;
      for (int i = 0; i < positions.count(ship); i++) {
        int position = positions.first(ship) + i;
        shapeOfWord[position / Long.SIZE] = shape;
        Bits.add(atStart.possible, position);
        Bits.add(atStart.untouched, position);
        atStart.weight[position] = ofPosition[position];
        atStart.add(position, ofPosition[position]);
      }
    }
    for (int hits = 0; hits <= MAX_HITS; hits++) {
      oddsOfHits[hits] = (float) StrictMath.pow(ODDS_PER_HIT, hits);
    }
    tooClose = passingBy(positions.rules().spacing());
    beside = passingBy(Spacing.CORNERS);
    wrecks = new WreckTracker(positions, this::ruleOut);
    ways = new int[positions.limit()];
    shares = new float[ways.length];
    hidden = new float[shapes.length];
    chancePerWeight = new float[shapes.length];
  }

  void newGame() {
    now.copy(atStart);
    wrecks.clear();
  }

  /** Records a shot that has no answer yet. */
  void aimAt(int cell) {
    touch(positions.covering(cell));
  }

  /** Records the answer to a shot. A sinking must say which shape sank. */
  void observe(int cell, Answer answer) {
    if (!answer.hit()) {
      ruleOut(positions.covering(cell));
      return;
    }
    wrecks.hit(cell);
    ruleOut(tooClose[cell]);
    weighContacts(cell);
    if (!answer.struck().isEmpty() && !positions.rules().overlap()) {
      keepOnly(answer.struck(), cell);
    }
    for (ShipSet sunk : answer.sunk()) {
      wrecks.sunk(sunk.lowest(), cell, now.possible);
      now.afloat[shapeOfWord[positions.first(sunk.lowest()) / Long.SIZE]]--;
    }
  }

  int shapes() {
    return shapes.length;
  }

  int size(int shape) {
    return positions.cells(positions.first(shapes[shape])).length;
  }

  int afloat() {
    int afloat = 0;
    for (int ofShape : now.afloat) {
      afloat += ofShape;
    }
    return afloat;
  }

  int smallestAfloat() {
    int shape = shapes.length - 1;
    while (shape > 0 && now.afloat[shape] == 0) {
      shape--;
    }
    return shape;
  }

  /** For each cell, the weight of the shape's untouched positions that cover it. */
  float[] density(int shape) {
    return now.density[shape];
  }

  boolean hasOpenHits() {
    return !Bits.isEmpty(wrecks.openHits());
  }

  /**
   * Writes each cell's chance of a ship that has been hit, and of one that has not. In the second,
   * small ships may count for more.
   */
  void chances(float[] ofHit, float[] ofHidden) {
    Arrays.fill(ofHit, 0);
    Arrays.fill(ofHidden, 0);
    for (int shape = 0; shape < shapes.length; shape++) {
      hidden[shape] = now.afloat[shape];
      chancePerWeight[shape] = now.afloat[shape] / (float) (now.total[shape] + 1);
    }
    long[] open = wrecks.openHits();
    for (int word = 0; word < open.length; word++) {
      for (long bits = open[word]; bits != 0; bits &= bits - 1) {
        addChancesAround(Bits.lowest(word, bits), ofHit);
      }
    }
    for (int shape = 0; shape < shapes.length; shape++) {
      if (hidden[shape] > 0) {
        float factor = worth[shape] * hidden[shape] / (float) (now.total[shape] + 1);
        float[] density = now.density[shape];
        for (int cell = 0; cell < ofHidden.length; cell++) {
          ofHidden[cell] += factor * density[cell];
        }
      }
    }
  }

  /** One ship covers the hit. A position through several hits gets a part from each. */
  private void addChancesAround(int hit, float[] chances) {
    long[] covering = positions.covering(hit);
    boolean silent = positions.rules().silentSinkings();
    int found = 0;
    float sum = 0;
    for (int word = 0; word < covering.length; word++) {
      int shape = shapeOfWord[word];
      long bits = now.afloat[shape] == 0 ? 0 : covering[word] & now.possible[word];
      for (; bits != 0; bits &= bits - 1) {
        int position = Bits.lowest(word, bits);
        int hits = Bits.countCommon(wrecks.openHits(), positions.mask(position));
        if (silent || hits < positions.cells(position).length) {
          float odds =
              chancePerWeight[shape] * now.weight[position] * oddsOfHits[Math.min(hits, MAX_HITS)];
          sum += odds;
          shares[found] = odds / hits;
          ways[found++] = position;
        }
      }
    }
    for (int way = 0; way < found; way++) {
      float chance = shares[way] / sum;
      hidden[shapeOfWord[ways[way] / Long.SIZE]] -= chance;
      for (int cell : positions.cells(ways[way])) {
        chances[cell] += chance;
      }
    }
  }

  private void weighContacts(int hit) {
    for (int word = 0; word < shapeOfWord.length; word++) {
      float factor = contactFactor[shapeOfWord[word]];
      for (long bits = beside[hit][word] & now.untouched[word]; bits != 0; bits &= bits - 1) {
        int position = Bits.lowest(word, bits);
        float weight = Math.clamp(Math.round(now.weight[position] * factor), 1, Weights.LARGEST);
        now.add(position, weight - now.weight[position]);
        now.weight[position] = weight;
      }
    }
  }

  /** Rules out the positions through the cell for every shape that none of the struck ships has. */
  private void keepOnly(ShipSet struck, int cell) {
    for (int word = 0; word < shapeOfWord.length; word++) {
      if (positions.twins(shapes[shapeOfWord[word]]).among(struck).isEmpty()) {
        now.possible[word] &= ~positions.covering(cell)[word];
      }
    }
  }

  private void ruleOut(long[] impossible) {
    touch(impossible);
    Bits.removeAll(now.possible, impossible);
  }

  private void touch(long[] touched) {
    for (int word = 0; word < touched.length; word++) {
      long bits = now.afloat[shapeOfWord[word]] == 0 ? 0 : now.untouched[word] & touched[word];
      for (; bits != 0; bits &= bits - 1) {
        int position = Bits.lowest(word, bits);
        now.add(position, -now.weight[position]);
      }
      now.untouched[word] &= ~touched[word];
    }
  }

  /** For each cell, the positions that come closer to it than the spacing allows, but miss it. */
  private long[][] passingBy(Spacing spacing) {
    Board board = positions.rules().board();
    return IntStream.range(0, board.cells())
        .mapToObj(
            cell -> {
              long[] near = Bits.empty(positions.limit());
              Arrays.stream(spacing.closedBy(cell, board))
                  .forEach(closed -> Bits.addAll(near, positions.covering(closed)));
              return Bits.minus(near, positions.covering(cell));
            })
        .toArray(long[][]::new);
  }
}
