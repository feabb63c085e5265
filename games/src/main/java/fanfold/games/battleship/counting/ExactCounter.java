package fanfold.games.battleship.counting;

import fanfold.core.BadInput;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.layouts.CellCounts;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.layouts.LayoutFinder;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.StepBudget;
import fanfold.games.battleship.layouts.Sweep;
import fanfold.games.battleship.layouts.Symmetry;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds each cell's chance by counting every layout. */
public final class ExactCounter {
  /** How much work a count may be, in steps of about a nanosecond. */
  public enum Limit {
    /** For advice, which can fall back on sampling. */
    MOMENT(1e8),
    /** For advice where a quick sample has failed. */
    SECONDS(8e9),
    /** For someone who asked for an exact answer. */
    MINUTE(4e10);

    private final double steps;

    Limit(double steps) {
      this.steps = steps;
    }
  }

  private ExactCounter() {}

  /**
   * The chances after these shots, or nothing if the count would exceed the limit. A count that is
   * far too large gives up early.
   *
   * @throws BadInput if the fleet cannot fit, or a shot cannot be true
   */
  public static Optional<Chances> chances(Rules rules, List<Shot> shots, Limit limit) {
    return chances(rules, shots, limit, () -> {});
  }

  /**
   * Like {@link #chances(Rules, List, Limit)}, and calls {@code onSlow} repeatedly once the count
   * has run for about half a second.
   */
  public static Optional<Chances> chances(
      Rules rules, List<Shot> shots, Limit limit, Runnable onSlow) {
    StepBudget budget = StepBudget.paced(limit.steps, onSlow);
    Positions positions = new Positions(rules);
    LayoutFinder.requireFit(positions);
    List<Shot> distinct = LayoutFinder.requireConsistent(shots, positions);
    PartialLayout known = PartialLayout.after(distinct, positions);
    Symmetry symmetry = shots.isEmpty() ? Symmetry.of(rules) : Symmetry.NONE;
    boolean weighted =
        rules.placement() == Placement.SEQUENTIAL && !rules.overlap() && positions.ships() > 1;
    try {
      return Optional.of(
          weighted
              ? weigh(known, distinct, symmetry, budget)
              : chancesOf(count(known, symmetry, limit, budget), rules, distinct));
    } catch (StepBudget.Exceeded tooLarge) {
      return Optional.empty();
    }
  }

  private static CellCounts count(
      PartialLayout known, Symmetry symmetry, Limit limit, StepBudget budget) {
    Positions positions = known.positions();
    if (positions.rules().overlap()) {
      return OverlapCounter.of(known, budget);
    }
    // Enumeration suits few ships, and the sweep suits narrow boards. The sweep soon succeeds or
    // gives up, so it goes before the long enumeration.
    double atFirst = Math.min(limit.steps, LayoutFinder.SWEEP_STEPS);
    return loop(known, symmetry, StepBudget.paced(atFirst, () -> {}))
        .or(() -> sweep(known, StepBudget.of(atFirst)))
        .or(() -> atFirst < limit.steps ? loop(known, symmetry, budget) : Optional.empty())
        .orElseThrow(StepBudget.Exceeded::new);
  }

  private static Optional<CellCounts> loop(
      PartialLayout known, Symmetry symmetry, StepBudget budget) {
    try {
      return Optional.of(UniformCounter.of(known, symmetry, budget));
    } catch (StepBudget.Exceeded | ArithmeticException tooMany) {
      return Optional.empty();
    }
  }

  private static Optional<CellCounts> sweep(PartialLayout known, StepBudget budget) {
    try {
      Positions positions = known.positions();
      return Optional.of(
          known.withWrecksPlaced(budget).stream()
              .map(partial -> new Sweep(partial, budget).cellCounts(positions))
              .reduce(CellCounts.none(positions.rules().board().cells()), CellCounts::plus));
    } catch (StepBudget.Exceeded tooWide) {
      return Optional.empty();
    }
  }

  private static Chances chancesOf(CellCounts cellCounts, Rules rules, List<Shot> shots) {
    requireSome(cellCounts.layouts());
    BigDecimal layouts = new BigDecimal(cellCounts.layouts());
    List<Double> chances =
        cellCounts.counts().stream()
            .map(count -> new BigDecimal(count).divide(layouts, MathContext.DECIMAL128))
            .map(BigDecimal::doubleValue)
            .toList();
    return new Chances(
        rules,
        shots,
        true,
        cellCounts.layouts(),
        Optional.of(cellCounts.counts()),
        chances,
        zeros(rules));
  }

  private static Chances weigh(
      PartialLayout known, List<Shot> shots, Symmetry symmetry, StepBudget budget) {
    SequentialCounter count = SequentialCounter.of(known, symmetry, budget);
    BigInteger layouts = requireSome(BigInteger.valueOf(count.layouts()));
    Rules rules = known.positions().rules();
    List<Double> chances = Arrays.stream(count.chances(symmetry)).boxed().toList();
    return new Chances(rules, shots, true, layouts, Optional.empty(), chances, zeros(rules));
  }

  // The count has a larger budget than LayoutFinder, so it can be the first to find that no layout
  // exists.
  private static BigInteger requireSome(BigInteger layouts) {
    if (layouts.signum() == 0) {
      throw new BadInput("the fleet cannot fit: no layout agrees with the rules and any shots");
    }
    return layouts;
  }

  private static List<Double> zeros(Rules rules) {
    return Collections.nCopies(rules.board().cells(), 0.0);
  }
}
