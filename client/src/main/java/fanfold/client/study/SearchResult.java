package fanfold.client.study;

import fanfold.client.stats.Comparison;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What a search found.
 *
 * @param requirements the bounds that the winner was to keep
 * @param best the winner, measured on trials that had no part in choosing it
 * @param neighbours the candidates one step from the winner, which played the same trials. One that
 *     makes another choice has the numbers that the search found best for that choice.
 * @param generations how the search converged
 * @param trialsPlayed all the search's trials together
 * @param choices the parameters whose values have no order
 * @param neighboursLeftOut how many more neighbours there were than the trials allowed for
 */
public record SearchResult(
    Goal goal,
    List<Requirement> requirements,
    Result best,
    List<Result> neighbours,
    List<Generation> generations,
    long trialsPlayed,
    List<String> choices,
    int neighboursLeftOut) {
  /** Why the winner's trials do not show that the search has converged. */
  public enum Doubt {
    /** The winner misses a requirement. */
    MISSED_REQUIREMENT,
    /** A neighbour measured better. */
    BETTER_NEIGHBOUR,
    /** The trials were too few to show whether a neighbour is better. */
    FEW_TRIALS,
    /** Another value of a choice may be better. */
    OPEN_CHOICE
  }

  public SearchResult {
    requirements = List.copyOf(requirements);
    neighbours = List.copyOf(neighbours);
    generations = List.copyOf(generations);
    choices = List.copyOf(choices);
  }

  /** The result of a search that had no choices. */
  public SearchResult(
      Goal goal,
      List<Requirement> requirements,
      Result best,
      List<Result> neighbours,
      List<Generation> generations,
      long trialsPlayed) {
    this(goal, requirements, best, neighbours, generations, trialsPlayed, List.of(), 0);
  }

  /** How a neighbour's goal differs from the winner's. */
  public Estimate difference(Result neighbour) {
    Estimate difference = goal.difference(neighbour.tally(), best.tally());
    // Shared draws can make the difference the same in every trial.
    boolean constant =
        difference.margin() == 0
            && difference.mean() != 0
            && neighbour.tally().trials() >= Estimate.ENOUGH_VALUES;
    return difference.withRough(difference.rough() && !constant);
  }

  /** Whether the interval of that difference cannot be trusted. */
  public boolean isDifferenceRough(Result neighbour) {
    return difference(neighbour).rough();
  }

  /**
   * How a neighbour compares with the winner. It is better only if it also meets the requirements.
   */
  public Comparison comparison(Result neighbour) {
    Comparison byGoal =
        isDifferenceRough(neighbour)
            ? Comparison.UNDECIDED
            : Comparison.of(goal.gain(neighbour.tally(), best.tally()), 1);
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
   * Whether the winner's trials were enough to show a better neighbour, showed none, and showed
   * each other choice to be worse. It says nothing of candidates that are further away.
   */
  public boolean converged() {
    return doubt().isEmpty();
  }

  /** The strongest reason why the search has not {@link #converged}, if there is one. */
  public Optional<Doubt> doubt() {
    if (verdict(best) == Requirement.Verdict.MISSED) {
      return Optional.of(Doubt.MISSED_REQUIREMENT);
    } else if (neighbours.stream().anyMatch(each -> comparison(each) == Comparison.BETTER)) {
      return Optional.of(Doubt.BETTER_NEIGHBOUR);
    } else if (neighboursLeftOut > 0
        || goal.trials(best.tally()) < Estimate.ENOUGH_VALUES
        || neighbours.stream().anyMatch(each -> each.tally().trials() < Estimate.ENOUGH_VALUES)) {
      return Optional.of(Doubt.FEW_TRIALS);
    }
    return Optional.of(Doubt.OPEN_CHOICE).filter(_ -> neighbours.stream().anyMatch(this::isOpen));
  }

  /** A choice is not open if it changes nothing at all, or no trial of it has a value. */
  private boolean isOpen(Result neighbour) {
    return comparison(neighbour) == Comparison.UNDECIDED
        && Math.abs(goal.value(neighbour.tally()) - goal.value(best.tally())) > 0
        && choices.stream()
            .anyMatch(
                name ->
                    !Objects.equals(neighbour.candidate().get(name), best.candidate().get(name)));
  }
}
