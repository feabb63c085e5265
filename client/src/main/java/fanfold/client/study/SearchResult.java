package fanfold.client.study;

import fanfold.client.stats.Comparison;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import java.util.Comparator;
import java.util.List;

/**
 * What a search found.
 *
 * @param requirements the bounds that the winner was to keep
 * @param best the winner, measured on trials that had no part in choosing it
 * @param neighbours the candidates one step from the winner, which played the same trials
 * @param generations how the search converged
 * @param trialsPlayed all the search's trials together
 */
public record SearchResult(
    Goal goal,
    List<Requirement> requirements,
    Result best,
    List<Result> neighbours,
    List<Generation> generations,
    long trialsPlayed) {
  public SearchResult {
    requirements = List.copyOf(requirements);
    neighbours = List.copyOf(neighbours);
    generations = List.copyOf(generations);
  }

  /** How a neighbour's goal differs from the winner's. */
  public Estimate difference(Result neighbour) {
    return goal.difference(neighbour.tally(), best.tally());
  }

  /** Whether the interval of that difference cannot be trusted. */
  public boolean isDifferenceRough(Result neighbour) {
    if (neighbour.difference(goal.measure()).isEmpty()) {
      return neighbour.isRough(goal.measure());
    }
    // Shared draws can make the difference the same in every trial.
    Estimate difference = difference(neighbour);
    boolean constant =
        difference.margin() == 0
            && difference.mean() != 0
            && neighbour.tally().trials() >= Result.ENOUGH_VALUES;
    return !constant && neighbour.isDifferenceRough(goal.measure());
  }

  /**
   * How a neighbour compares with the winner. It is better only if it also meets the requirements.
   */
  public Comparison comparison(Result neighbour) {
    Comparison byGoal =
        isDifferenceRough(neighbour)
            ? Comparison.UNDECIDED
            : Comparison.of(difference(neighbour), goal.sign());
    return switch (verdict(neighbour)) {
      case MET -> byGoal;
      case UNDECIDED -> byGoal == Comparison.WORSE ? byGoal : Comparison.UNDECIDED;
      case MISSED ->
          verdict(best) == Requirement.Verdict.MISSED ? Comparison.UNDECIDED : Comparison.WORSE;
    };
  }

  /** The worst verdict of a candidate's trials on any of the requirements. */
  public Requirement.Verdict verdict(Result result) {
    return requirements.stream()
        .map(each -> each.verdict(result.tally()))
        .max(Comparator.naturalOrder())
        .orElse(Requirement.Verdict.MET);
  }

  /**
   * False if a neighbour proved better than the winner. More trials should then find a better one.
   */
  public boolean converged() {
    return neighbours.stream().noneMatch(each -> comparison(each) == Comparison.BETTER);
  }
}
