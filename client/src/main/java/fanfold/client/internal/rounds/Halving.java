package fanfold.client.internal.rounds;

import java.util.List;

/**
 * A race in a fixed number of heats, each of which cuts the field by the same factor. This is
 * successive halving (Karnin, Koren and Somekh, 2013).
 */
public final class Halving {
  /** Plays one heat. */
  public interface Heat<T> {
    /** The field, best first. This heat counts among those left. */
    List<T> rank(List<T> field, int heatsLeft);
  }

  private Halving() {}

  /** The best so many of a field, best first. Without a heat, it is the whole field. */
  public static <T> List<T> race(List<T> entrants, int winners, int heats, Heat<T> heat) {
    List<T> field = entrants;
    for (int heatsLeft = heats; heatsLeft > 0; heatsLeft--) {
      double cut = StrictMath.pow((double) winners / field.size(), 1.0 / heatsLeft);
      field = heat.rank(field, heatsLeft).stream().limit(Math.round(field.size() * cut)).toList();
    }
    return field;
  }
}
