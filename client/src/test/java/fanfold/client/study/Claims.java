package fanfold.client.study;

import fanfold.core.Model;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Range;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;

/** An insurance policy that has a claim with some risk. A claim costs 100 on average. */
final class Claims implements Model {
  static final Parameter<Double> RISK = Parameter.real("risk", "", 1, 0, 1);

  final LongAdder trialsPlayed = new LongAdder();

  @Override
  public String name() {
    return "claims";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(RISK);
  }

  @Override
  public int blockSize(Settings settings) {
    return 4096;
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    return Optional.of(
        new Objective.Numbers(
            "paid", Objective.Aim.LOWEST, List.of(Range.of(RISK, 0.1, 0.9, 0.2))));
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    double risk = settings.get(RISK);
    Sheet.Chance claimed = sheet.chance("claimed");
    Sheet.Total paid = sheet.number("paid");
    return draws -> {
      trialsPlayed.increment();
      if (draws.chance(risk)) {
        claimed.record(true);
        paid.add(draws.exponential(100));
      }
    };
  }
}
