package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.Symmetry;
import java.util.List;

/** Counts where a placer's fleets lay, and turns that into {@link Weights}. */
public final class SeenFleets {
  /**
   * The prior, as a number of evenly spread fleets. It keeps a small sample from skewing the
   * weights.
   */
  private static final double AT_START = 50;

  private final Positions positions;
  private final double[] uses;

  /** For each ship, the sides that it shared with other ships. */
  private final double[] contacts;

  private int fleets;

  public SeenFleets(Positions positions, List<int[]> layouts) {
    this.positions = positions;
    uses = new double[positions.limit()];
    contacts = new double[positions.ships()];
    addAll(layouts);
  }

  /** Each fleet counts once, shared among its mirror images. */
  public void addAll(List<int[]> layouts) {
    for (int[] layout : layouts) {
      fleets++;
      List<int[]> images = Symmetry.mirrorImages(layout, positions);
      for (int ship = 0; ship < layout.length; ship++) {
        for (int[] image : images) {
          uses[image[ship]] += 1.0 / images.size();
        }
        contacts[ship] += contactsOf(ship, layout);
      }
    }
  }

  /**
   * The weights of a shooter who expects such fleets in this share of its games.
   *
   * @param random the fleets that it expects in the others
   */
  public Weights weights(double share, SeenFleets random, double patience) {
    double trust = share * fleets / (fleets + AT_START);
    int[] ofPosition = new int[uses.length];
    int[] ofContact = new int[contacts.length];
    for (int ship = 0; ship < contacts.length; ship++) {
      double evenUses =
          Math.max(1.0, fleets) * positions.twins(ship).count() / positions.count(ship);
      for (int i = 0; i < positions.count(ship); i++) {
        int position = positions.first(ship) + i;
        ofPosition[position] = Weights.of(1 + trust * (uses[position] / evenUses - 1));
      }
      double usual = random.meanContacts(ship);
      ofContact[ship] = Weights.of(usual == 0 ? 1 : 1 + trust * (meanContacts(ship) / usual - 1));
    }
    return new Weights(ofPosition, ofContact, patience);
  }

  private double meanContacts(int ship) {
    double sum = 0;
    for (int twin : positions.twins(ship).toArray()) {
      sum += contacts[twin];
    }
    return sum / Math.max(1, fleets);
  }

  private int contactsOf(int ship, int[] layout) {
    long[] others = positions.noCells();
    for (int position : layout) {
      Bits.addAll(others, positions.mask(position));
    }
    Bits.removeAll(others, positions.mask(layout[ship]));
    int sides = 0;
    for (int cell : positions.cells(layout[ship])) {
      for (int neighbour : positions.rules().board().around(cell, 1)) {
        sides += Bits.has(others, neighbour) ? 1 : 0;
      }
    }
    return sides;
  }
}
