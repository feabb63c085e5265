package example;

import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.LogRange;
import fanfold.core.Model;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Range;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A shop's stock of one product under an (s, S) policy: when the stock and what is on order fall to
 * the reorder level, it orders up to the target. Demand that finds no stock is lost.
 *
 * <p>A trial is a year, whose days are drawn at random from a table of past demand.
 */
public final class Inventory implements Model {
  /** How an order comes. */
  public enum Shipping {
    GROUND(5, 40),
    EXPRESS(2, 65);

    private final int days;
    private final double fee;

    Shipping(int days, double fee) {
      this.days = days;
      this.fee = fee;
    }
  }

  private static final int DAYS = 365;
  private static final double HOLDING_COST = 0.05;

  private static final Parameter<double[]> DEMAND =
      Parameter.file(
          "demand", "A table with each day's demand under 'units'.", file -> file.column("units"));
  private static final Parameter<Integer> REORDER =
      Parameter.whole("reorder", "The level at which to order.", 100, 0, 100_000);
  private static final Parameter<Integer> TARGET =
      Parameter.whole("target", "The level to order up to.", 300, 1, 100_000);
  private static final Parameter<Shipping> SHIPPING =
      Parameter.choice("shipping", "Ground takes 5 days, and express 2.", Shipping.GROUND);

  @Override
  public String name() {
    return "inventory";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(DEMAND, REORDER, TARGET, SHIPPING);
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    return Optional.of(
        new Objective.Mixed(
            "cost",
            Objective.Aim.LOWEST,
            List.of(
                Range.of(REORDER, 0, 400),
                LogRange.of(TARGET, 20, 2000),
                Choices.of(SHIPPING, Shipping.values())),
            List.of("fill >= 99%")));
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    double[] demand = settings.get(DEMAND);
    int reorder = settings.get(REORDER);
    int target = settings.get(TARGET);
    Shipping shipping = settings.get(SHIPPING);
    if (reorder >= target) {
      throw new BadInput("reorder must be below target");
    }
    Sheet.Total cost = sheet.number("cost");
    Sheet.Total fill = sheet.number("fill");
    Sheet.Total lost = sheet.number("lost");
    double[] arriving = new double[shipping.days];
    return draws -> {
      Arrays.fill(arriving, 0);
      double stock = target;
      double onOrder = 0;
      double wanted = 0;
      double missed = 0;
      for (int day = 0; day < DAYS; day++) {
        int slot = day % arriving.length;
        stock += arriving[slot];
        onOrder -= arriving[slot];
        double today = demand[draws.below(demand.length)];
        wanted += today;
        missed += Math.max(0, today - stock);
        stock = Math.max(0, stock - today);
        arriving[slot] = stock + onOrder <= reorder ? target - stock - onOrder : 0;
        onOrder += arriving[slot];
        cost.add(HOLDING_COST * stock + (arriving[slot] > 0 ? shipping.fee : 0));
      }
      fill.add(wanted == 0 ? 1 : 1 - missed / wanted);
      lost.add(missed);
    };
  }
}
