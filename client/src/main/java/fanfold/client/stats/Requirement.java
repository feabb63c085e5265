package fanfold.client.stats;

import fanfold.core.Parameter;
import fanfold.core.Tally;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A bound that a search's winner must keep on a mean or a statistic, or on a sum of several. A
 * comparison of two measures is a bound of 0 on their difference.
 *
 * @param goal its sign is 1 if the bound is the least allowed, and -1 if it is the most
 * @param added what is added to the goal's value
 */
public record Requirement(Goal goal, double bound, List<Term> added) {
  /** Log odds are biased where fewer of the rarer outcomes than this are expected. */
  private static final int FEW_EVENTS = 2;

  /** A multiple of a mean or a statistic. */
  public record Term(double factor, Goal goal) {
    String text() {
      BigDecimal size = BigDecimal.valueOf(Math.abs(factor)).round(MathContext.DECIMAL32);
      return (factor < 0 ? " - " : " + ")
          + (Math.abs(factor) == 1 ? "" : size.stripTrailingZeros().toPlainString() + "*")
          + goal.measure();
    }
  }

  /** What an interval says of a bound. */
  public enum Verdict {
    MET,
    UNDECIDED,
    MISSED;

    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }

  public Requirement {
    added = List.copyOf(added);
  }

  /** A bound on one mean or statistic. */
  public Requirement(Goal goal, double bound) {
    this(goal, bound, List.of());
  }

  /** What is bounded, such as {@code wait - 2*service}. */
  public String name() {
    return goal.measure() + added.stream().map(Term::text).collect(Collectors.joining());
  }

  /** The goal, and those of the terms. */
  public List<Goal> goals() {
    return Stream.concat(Stream.of(goal), added.stream().map(Term::goal)).toList();
  }

  /** The value of what is bounded, which is quicker than its {@link #level}. */
  public double value(Tally tally) {
    return goal.value(tally)
        + added.stream().mapToDouble(term -> term.factor * term.goal.value(tally)).sum();
  }

  /**
   * How far inside the bound a tally lies, on a scale that suits a model. It is below 0 outside.
   * For a share or a quantile the scale is log odds, whose noise varies little.
   */
  public double slack(Tally tally) {
    long trials = goal.trials(tally);
    if (added.isEmpty() && goal.share() && trials * Math.min(bound, 1 - bound) >= FEW_EVENTS) {
      double logOdds = Sample.logOdds(goal.value(tally) * trials, trials);
      return goal.sign() * (logOdds - StrictMath.log(bound / (1 - bound)));
    }
    return Statistic.named(goal.measure())
        .filter(each -> added.isEmpty() && each.kind() == Statistic.Kind.QUANTILE)
        .flatMap(quantile -> quantile.logOddsInside(bound, goal.sign(), tally))
        .orElseGet(() -> goal.sign() * (value(tally) - bound));
  }

  /** The value and interval of what is bounded. */
  public Estimate level(Tally tally) {
    return added.stream()
        .map(term -> term.goal.level(tally).times(term.factor))
        .reduce(goal.level(tally), Estimate::plus);
  }

  public Verdict verdict(Tally tally) {
    Estimate level = level(tally);
    if (goal.sign() > 0 ? level.low() >= bound : level.high() <= bound) {
      return Verdict.MET;
    }
    return level.includes(bound) ? Verdict.UNDECIDED : Verdict.MISSED;
  }
}
