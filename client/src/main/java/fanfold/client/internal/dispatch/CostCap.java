package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.text.Format;

/** A hard cap: a call's worst case is reserved before it is sent, and settled when it ends. */
public final class CostCap {

  private final double capUsd;
  private double spentUsd;
  private double reservedUsd;

  public CostCap(double capUsd, double alreadySpentUsd) {
    this.capUsd = capUsd;
    spentUsd = alreadySpentUsd;
  }

  public double spentUsd() {
    return spentUsd;
  }

  /** What has been spent if every call in flight comes to its worst case. */
  public double committedUsd() {
    return spentUsd + reservedUsd;
  }

  boolean allows(double worstCaseUsd) {
    return worstCaseUsd == 0 || committedUsd() + worstCaseUsd <= capUsd;
  }

  double unspentUsd() {
    return capUsd - spentUsd;
  }

  /** How many calls with this worst case could be in flight together. */
  long callsAllowed(double worstCaseUsd) {
    return worstCaseUsd == 0 ? Long.MAX_VALUE : (long) (unspentUsd() / worstCaseUsd);
  }

  void reserve(double worstCaseUsd) {
    reservedUsd += worstCaseUsd;
  }

  void settle(double worstCaseUsd, double actualUsd) {
    reservedUsd -= worstCaseUsd;
    spentUsd += actualUsd;
  }

  RunStoppedException reached(double worstCaseUsd) {
    return new RunStoppedException.AtCostCap(
        "stopped at the cost cap of %s: %s is spent, and one more call could cost %s"
            .formatted(
                Format.dollars(capUsd), Format.dollars(spentUsd), Format.dollars(worstCaseUsd)),
        spentUsd + worstCaseUsd);
  }
}
