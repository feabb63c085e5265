package fanfold.client.stats;

import fanfold.core.Moments;
import fanfold.core.Tally;

/**
 * The recorded measure whose mean a search is to improve.
 *
 * @param sign 1 to maximise it, -1 to minimise it
 * @param share whether its values lie from 0 to 1
 */
public record Goal(String measure, int sign, boolean share) {
  public static Goal highestShare(String measure) {
    return new Goal(measure, 1, true);
  }

  public Estimate level(Tally tally) {
    Moments values = tally.momentsOf(measure);
    return share ? Estimate.ofShare(values) : Estimate.ofMean(values);
  }

  /** How the measure differs from that of the first candidate of a paired round. */
  public Estimate difference(Tally tally) {
    Moments differences = tally.momentsOf(Tally.difference(measure));
    return share ? Estimate.ofShareDifference(differences) : Estimate.ofMean(differences);
  }
}
