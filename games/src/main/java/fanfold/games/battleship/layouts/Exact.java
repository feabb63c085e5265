package fanfold.games.battleship.layouts;

import fanfold.core.BadInput;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds each cell's chance by counting every layout. */
public final class Exact {
  /** How much work a count may be, in steps of about a nanosecond. */
  public enum Patience {
    /** For a hint in the middle of a game. */
    MOMENT(1e9),
    /** For advice, which can be sampled instead. */
    SECONDS(8e9),
    /** For someone who asked for an exact answer. */
    MINUTE(4e10);

    private final double steps;

    Patience(double steps) {
      this.steps = steps;
    }
  }

  private Exact() {}

  /**
   * The chances after these shots, unless that would take too long, which it finds out early.
   *
   * @throws BadInput if the fleet cannot fit, or a shot cannot be true
   */
  public static Optional<Chances> chances(Rules rules, List<Shot> shots, Patience patience) {
    return chances(rules, shots, patience, () -> {});
  }

  /** The same, and runs {@code whileLong} again and again once it has counted for a while. */
  public static Optional<Chances> chances(
      Rules rules, List<Shot> shots, Patience patience, Runnable whileLong) {
    Effort effort = Effort.paced(patience.steps, whileLong);
    Positions positions = new Positions(rules);
    Witness.requireFit(positions);
    List<Shot> distinct = Witness.requireTruth(shots, positions);
    Partial known = Partial.after(distinct, positions);
    Symmetry symmetry = shots.isEmpty() ? Symmetry.of(rules) : Symmetry.NONE;
    boolean weighted =
        rules.placement() == Placement.SEQUENTIAL && !rules.overlap() && positions.ships() > 1;
    try {
      return Optional.of(
          weighted
              ? weigh(known, distinct, symmetry, effort)
              : chancesOf(count(known, symmetry, effort), rules, distinct));
    } catch (Effort.Exceeded tooLarge) {
      return Optional.empty();
    }
  }

  private static Census count(Partial known, Symmetry symmetry, Effort effort) {
    Positions positions = known.positions();
    if (positions.rules().overlap()) {
      return OverlapCount.of(known, effort);
    }
    // Few ships suit the loops, and narrow boards the sweep, which soon ends either way.
    return loop(known, symmetry, Effort.paced(Patience.MOMENT.steps, () -> {}))
        .or(() -> sweep(known))
        .or(() -> loop(known, symmetry, effort))
        .orElseThrow(Effort.Exceeded::new);
  }

  private static Optional<Census> loop(Partial known, Symmetry symmetry, Effort effort) {
    try {
      return Optional.of(UniformCount.of(known, symmetry, effort));
    } catch (Effort.Exceeded | ArithmeticException tooMany) {
      return Optional.empty();
    }
  }

  private static Optional<Census> sweep(Partial known) {
    try {
      Effort effort = Effort.of(Witness.SWEEP_STEPS);
      Positions positions = known.positions();
      return Optional.of(
          known.withWrecksPlaced(effort).stream()
              .map(partial -> new Sweep(partial, effort).census(positions))
              .reduce(Census.none(positions.rules().board().cells()), Census::plus));
    } catch (Effort.Exceeded tooWide) {
      return Optional.empty();
    }
  }

  private static Chances chancesOf(Census census, Rules rules, List<Shot> shots) {
    requireSome(census.layouts());
    BigDecimal layouts = new BigDecimal(census.layouts());
    List<Double> chances =
        census.counts().stream()
            .map(count -> new BigDecimal(count).divide(layouts, MathContext.DECIMAL128))
            .map(BigDecimal::doubleValue)
            .toList();
    return new Chances(
        rules, shots, true, census.layouts(), Optional.of(census.counts()), chances, zeros(rules));
  }

  private static Chances weigh(Partial known, List<Shot> shots, Symmetry symmetry, Effort effort) {
    SequentialCount count = SequentialCount.of(known, symmetry, effort);
    BigInteger layouts = requireSome(BigInteger.valueOf(count.layouts()));
    Rules rules = known.positions().rules();
    List<Double> chances = Arrays.stream(count.chances(symmetry)).boxed().toList();
    return new Chances(rules, shots, true, layouts, Optional.empty(), chances, zeros(rules));
  }

  // The count has more patience than the search for a witness, so it can be the first to know.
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
