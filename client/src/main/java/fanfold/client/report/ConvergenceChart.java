package fanfold.client.report;

import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.study.SearchResult;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Shows how the generations of a search scored. */
public final class ConvergenceChart {
  private ConvergenceChart() {}

  public static Chart of(SearchResult found) {
    List<Generation> generations = found.generations();
    Goal goal = found.goal();
    double scale = goal.share() ? 100 : 1;
    return new Chart.Plot(
        "How the search converged. The best of a generation is partly luck.",
        "generation",
        goal.measure()
            + (goal.target() == null ? "" : ", distance from the target")
            + (goal.share() ? ", %" : ""),
        generations.stream().map(each -> Integer.toString(each.number())).toList(),
        List.of(
            series("best", generations, each -> scale * each.best()),
            series("median", generations, each -> scale * each.median())),
        false);
  }

  private static Chart.Series series(
      String name, List<Generation> generations, ToDoubleFunction<Generation> value) {
    return new Chart.Series(name, generations.stream().mapToDouble(value).boxed().toList());
  }
}
