package fanfold.client.analysis.sushi;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.SushiGoTraining;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.referee.Training;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;

/**
 * Learns the weights of {@code regular}, one round of games a step. The games give the gradient,
 * and Adam (Kingma and Ba, 2015) takes the step.
 */
final class PolicyGradient {
  /** The largest change of a weight in the first step, in {@link Weights#UNIT}s. It falls to 0. */
  private static final double FIRST_STEP = 0.4;

  private static final double MOMENTUM = 0.7;
  private static final double MEMORY = 0.95;

  /**
   * A weight whose gradient is this much smaller than the usual one moves half as fast, since it is
   * mostly noise.
   */
  private static final double RARE = 0.5;

  private final Rounds rounds;
  private final Rules rules;
  private final long seed;

  PolicyGradient(Rounds rounds, Rules rules, long seed) {
    this.rounds = rounds;
    this.rules = rules;
    this.seed = seed;
  }

  /** Improves some weights in exactly {@code steps * gamesAStep} games. */
  int[] improve(String phase, int[] start, int steps, long gamesAStep) {

    double[] weights = Arrays.stream(start).asDoubleStream().toArray();
    double[] velocity = new double[start.length];
    double[] squares = new double[start.length];
    for (int step = 1; step <= steps; step++) {
      Round round =
          Round.of(
                  SushiGoTraining.NAME,
                  SushiGo.parametersOf(rules),
                  seed,
                  phase + "-" + step,
                  gamesAStep)
              .withCandidates(List.of(SushiGoTraining.candidateOf(rounded(weights))), false);
      List<Long> gradient = rounds.play(round).getFirst().countsOf(Training.GRADIENT);
      double usual = 0;
      int used = 0;
      for (int i = 0; i < weights.length; i++) {
        double slope = gradient.get(i).doubleValue();
        velocity[i] += (1 - MOMENTUM) * (slope - velocity[i]);
        squares[i] += Math.max(1 - MEMORY, 1.0 / step) * (slope * slope - squares[i]);
        usual += Math.sqrt(squares[i]);
        used += squares[i] > 0 ? 1 : 0;
      }
      double size = FIRST_STEP * Weights.UNIT * (steps + 1 - step) / steps;
      for (int i = 0; i < weights.length && used > 0; i++) {
        weights[i] += size * velocity[i] / (Math.sqrt(squares[i]) + RARE * usual / used);
      }
    }
    return rounded(weights);
  }

  private static int[] rounded(double[] weights) {
    return Arrays.stream(weights).mapToInt(weight -> (int) Math.round(weight)).toArray();
  }
}
