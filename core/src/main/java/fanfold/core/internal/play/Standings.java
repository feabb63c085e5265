package fanfold.core.internal.play;

import fanfold.core.play.State;

/** Who is ahead in a game, and by how much. An instance is mutable, and is reused between games. */
public final class Standings {
  private final double[] scores;
  private double best;
  private double secondBest;
  private int leaders;

  public Standings(int players) {
    scores = new double[players];
  }

  public static Standings of(State<?> state) {
    return new Standings(state.players()).read(state);
  }

  public Standings read(State<?> state) {
    best = Double.NEGATIVE_INFINITY;
    secondBest = scores.length == 1 ? 0 : best;
    leaders = 0;
    for (int seat = 0; seat < scores.length; seat++) {
      double score = state.score(seat);
      if (!Double.isFinite(score)) {
        throw new IllegalStateException("score(" + seat + ") is " + score);
      }
      scores[seat] = score;
      leaders = score > best ? 1 : score == best ? leaders + 1 : leaders;
      secondBest = Math.max(secondBest, Math.min(score, best));
      best = Math.max(best, score);
    }
    return this;
  }

  public double score(int seat) {
    return scores[seat];
  }

  /** A first place that k seats share counts 1/k. */
  public double share(int seat) {
    return scores[seat] == best ? 1.0 / leaders : 0;
  }

  /** A seat's score less that of its best rival. Without a rival, it is the score. */
  public double lead(int seat) {
    return scores[seat] - (scores[seat] == best ? secondBest : best);
  }

  /** The lead of the first over the second. */
  public double margin() {
    return best - secondBest;
  }

  public boolean isTied() {
    return leaders > 1;
  }
}
