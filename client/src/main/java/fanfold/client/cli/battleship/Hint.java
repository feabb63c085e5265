package fanfold.client.cli.battleship;

import fanfold.client.report.Format;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.AdviceSimulation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Quick advice during a match, from nothing but the person's own shots. */
record Hint(Rules rules, long seed) {
  /** Names the likeliest cell that is neither shot nor part of the salvo being aimed. */
  String after(List<Shot> shots, List<Integer> aimed) {
    Chances chances =
        ExactCounter.chances(rules, shots, ExactCounter.Limit.MOMENT)
            .orElseGet(() -> sample(shots));
    int best =
        Arrays.stream(rules.openCells())
            .boxed()
            .filter(cell -> !aimed.contains(cell))
            .filter(cell -> shots.stream().noneMatch(shot -> shot.cell() == cell))
            .max(Comparator.comparing(chances.probabilities()::get))
            .orElseThrow();
    return "Hint: %s, with a %s chance of a hit (%s)."
        .formatted(
            rules.board().name(best),
            Format.percent(chances.probabilities().get(best), 1),
            chances.exact() ? "exact" : "sampled");
  }

  private Chances sample(List<Shot> shots) {
    Map<String, String> parameters = AdviceSimulation.parametersFor(rules, shots);
    Batch batch =
        Batch.of(
            AdviceSimulation.NAME,
            parameters,
            seed,
            "hint",
            AdviceSimulation.defaultLayouts(rules) / 10);
    return AdviceSimulation.chances(rules, shots, Catalog.installed().run(batch).getFirst());
  }
}
