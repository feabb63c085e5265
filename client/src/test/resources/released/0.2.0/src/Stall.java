import fanfold.core.*;
import java.util.List;
import java.util.Optional;

/** A stall that stocks up for a day, whose demand is drawn from a table. */
public final class Stall implements Model {
  static final Parameter<double[]> DEMAND =
      Parameter.file("demand", "Past days, under 'units'.", file -> file.column("units"));
  static final Parameter<Integer> STOCK = Parameter.whole("stock", "Units bought.", 10, 0, 99);

  public String name() { return "stall"; }
  public List<Parameter<?>> parameters() { return List.of(DEMAND, STOCK); }
  public int blockSize(Settings settings) { return 16; }

  public Optional<Objective> objective(Settings settings) {
    return Optional.of(new Objective.Numbers("cost", Objective.Aim.LOWEST, List.of(Range.of(STOCK, 4, 20))));
  }

  public Trial setUp(Settings settings, Sheet sheet) {
    double[] days = settings.get(DEMAND);
    int stock = settings.get(STOCK);
    Sheet.Total cost = sheet.number("cost");
    Sheet.Chance served = sheet.chance("served");
    return draws -> {
      double demand = days[draws.below(days.length)];
      cost.add(stock + 2 * Math.max(0, demand - stock));
      served.record(demand <= stock);
    };
  }
}
