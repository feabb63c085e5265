package fanfold.client.study;

import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.Batches;
import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A model that records one formula of its draws as {@code x}. */
record Formula(ToDoubleFunction<Draws> formula) implements Model {
  /** Pays 2 with chance 0.4 and 1,000 with chance 0.0001, so its mean is 0.9. */
  static final Formula SLOT_MACHINE =
      new Formula(
          draws -> {
            double u = draws.fraction();
            return u < 0.0001 ? 1000 : u < 0.4001 ? 2 : 0;
          });

  @Override
  public String name() {
    return "formula";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of();
  }

  @Override
  public int blockSize(Settings settings) {
    return 4096;
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    Sheet.Total x = sheet.number("x");
    return draws -> x.add(formula.applyAsDouble(draws));
  }

  Study study(long seed) {
    return Study.of(this, seed);
  }

  Rounds directly() {
    return Batches.onThisThread(new Catalog(List.of(this)));
  }
}
