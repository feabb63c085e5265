package fanfold.client.internal.search;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.core.Tally;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the trials so far say of any candidate: a model of the goal, and one of each requirement.
 */
final class Posterior<T> {
  /** A candidate, and what is believed of its goal and then of each requirement's slack. */
  record Prediction<T>(T candidate, List<GaussianProcess.Belief> beliefs, double excessFailures) {}

  private final SearchSpace<?, T> space;
  private final Goal goal;
  private final List<Requirement> requirements;
  private final List<GaussianProcess> models;
  private final FailureRates failures;
  private final long usualSample;
  private final double roomInNoises;
  private int samples;

  /**
   * Starts with nothing seen.
   *
   * @param finalTrials how many trials will have to confirm the requirements
   */
  Posterior(
      SearchSpace<?, T> space,
      Goal goal,
      List<Requirement> requirements,
      long usualSample,
      long finalTrials) {
    this.space = space;
    this.goal = goal;
    this.requirements = requirements;
    this.usualSample = usualSample;
    roomInNoises =
        Constraints.ROOM_TO_CONFIRM * Estimate.Z * Math.sqrt((double) usualSample / finalTrials);
    Kernel kernel = new Kernel(space.unorderedCoordinates());
    failures = new FailureRates(kernel);
    models =
        Stream.generate(() -> new GaussianProcess(kernel)).limit(1 + requirements.size()).toList();
  }

  /** Learns from groups of candidates. Those of one group shared their draws. */
  void learn(List<List<T>> groups, Iterator<Tally> tallies) {
    for (List<T> group : groups) {
      samples++;
      group.forEach(candidate -> observe(space.coordinatesOf(candidate), tallies.next()));
    }
    failures.fit();
    fitGoal(models.getFirst());
    models.stream().skip(1).forEach(Posterior::fitSlack);
  }

  Prediction<T> of(T candidate) {
    double[] point = space.coordinatesOf(candidate);
    return new Prediction<>(
        candidate,
        models.stream().map(model -> model.at(point)).toList(),
        failures.excessAt(point));
  }

  /**
   * Puts the best first, if each figure is so many standard deviations better than believed. Those
   * that fall short of a requirement, or fail more often than others, come after all that do not.
   */
  Comparator<Prediction<T>> bestFirst(double optimism) {
    return Comparator.<Prediction<T>>comparingDouble(each -> shortfall(each, optimism))
        .thenComparingDouble(each -> -fitness(each.beliefs.getFirst(), optimism));
  }

  /** Whether it keeps each bound with enough room to confirm that, at this optimism. */
  boolean keepsBounds(T candidate, double optimism) {
    return shortfall(of(candidate), optimism) == 0;
  }

  /**
   * Whether a tally misses a bound beyond doubt. If some candidate has met the bound exactly, as
   * with "never late", any miss counts.
   */
  boolean surelyMisses(Tally tally) {
    return IntStream.range(0, requirements.size())
        .anyMatch(
            k ->
                requirements.get(k).verdict(tally) == Requirement.Verdict.MISSED
                    || (requirements.get(k).slack(tally) < 0
                        && models.get(k + 1).values().stream().anyMatch(slack -> slack == 0)));
  }

  private double shortfall(Prediction<T> prediction, double optimism) {
    double sum = prediction.excessFailures;
    for (int k = 1; k < models.size(); k++) {
      GaussianProcess.Belief slack = prediction.beliefs.get(k);
      double noise = models.get(k).noise();
      sum +=
          Math.max(0, roomInNoises * noise - slack.mean() - optimism * slack.deviation())
              / models.get(k).scale();
    }
    return sum;
  }

  /** Narrows the beliefs about a pool, as playing one of its candidates will. */
  void expectToPlay(Prediction<T> played, List<Prediction<T>> pool) {
    for (int k = 0; k < models.size(); k++) {
      int model = k;
      played
          .beliefs
          .get(k)
          .expectToLearn(pool.stream().map(each -> each.beliefs.get(model)).toList());
    }
  }

  private double fitness(GaussianProcess.Belief belief, double optimism) {
    return (goal.target() == null ? belief.mean() : -Math.abs(belief.mean()))
        + optimism * belief.deviation();
  }

  private void observe(double[] point, Tally tally) {
    failures.observe(point, tally, usualSample);
    models.getFirst().observe(site(point, goal, tally), goal.value(tally));
    for (int k = 0; k < requirements.size(); k++) {
      Requirement each = requirements.get(k);
      models.get(k + 1).observe(site(point, each.goal(), tally), each.slack(tally));
    }
  }

  private Kernel.Site site(double[] point, Goal measured, Tally tally) {
    return new Kernel.Site(point, samples, (double) usualSample / measured.trials(tally));
  }

  private void fitGoal(GaussianProcess model) {
    Double target = goal.target();
    double best = model.values().stream().mapToDouble(goal::fitness).max().orElse(0);
    model.fit(value -> target == null ? goal.fitness(value) - best : value - target);
  }

  /**
   * Fits a requirement's model. A value exactly on its bound, as with "never late", keeps it for
   * certain, so a slack of 0 is replaced by the median size of the others.
   */
  private static void fitSlack(GaussianProcess model) {
    double[] gaps =
        model.values().stream().mapToDouble(Math::abs).filter(gap -> gap > 0).sorted().toArray();
    double usual = gaps.length == 0 ? 1 : gaps[gaps.length / 2];
    model.fit(slack -> slack == 0 ? usual : slack);
  }
}
