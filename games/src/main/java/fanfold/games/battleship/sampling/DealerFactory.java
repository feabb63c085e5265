package fanfold.games.battleship.sampling;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.LayoutFinder;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.StepBudget;
import fanfold.games.battleship.layouts.Sweep;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a {@link Dealer} for some rules and estimates its cost. It deals a few layouts from a
 * fixed random stream, so the choice depends only on the rules.
 */
public final class DealerFactory {
  private static final int PROBE_LAYOUTS = 32;
  private static final int MIN_LAYOUTS = 8;
  private static final long MAX_TESTS = 20_000_000;

  /** If rejection sampling tests more positions per layout than this, a {@link Sweep} is faster. */
  private static final long SWEEP_ABOVE_TESTS = 3_000;

  /** Probing a tight fleet takes a second, and every batch of a run has the same rules. */
  private static volatile @Nullable DealerFactory cached;

  private final Rules rules;
  private final long testsPerLayout;
  private final Optional<Sweep> sweep;

  private DealerFactory(Rules rules, long testsPerLayout, Optional<Sweep> sweep) {
    this.rules = rules;
    this.testsPerLayout = testsPerLayout;
    this.sweep = sweep;
  }

  /**
   * The factory for these rules.
   *
   * @throws BadInput if the fleet cannot fit, or is too tight to deal
   */
  public static DealerFactory forRules(Rules rules) {
    return tryCreate(rules).orElseThrow(() -> tooTight(rules));
  }

  static Optional<DealerFactory> tryCreate(Rules rules) {
    DealerFactory known = cached;
    if (known == null || !known.rules.equals(rules)) {
      known = probe(new Positions(rules)).orElse(null);
      cached = known;
    }
    return Optional.ofNullable(known);
  }

  static BadInput tooTight(Rules rules) {
    return new BadInput(
        rules.placement() == Placement.UNIFORM
            ? "there are too many ships to place under uniform placement, which restarts whenever"
                + " two conflict; try sequential placement, fewer ships or a larger board"
            : "the fleet is too tight to place at random, if it fits at all: nearly every try ends"
                + " in a dead end; try uniform placement, fewer ships or a larger board");
  }

  /** A dealer for one thread. */
  public Dealer dealer(Positions positions) {
    if (sweep.isPresent()) {
      return sweep.get()::deal;
    }
    return rules.placement() == Placement.SEQUENTIAL && TwoWordDealer.supports(positions)
        ? new TwoWordDealer(positions)
        : new RejectionDealer(positions);
  }

  /** About how many nanoseconds a layout takes. */
  public long cost() {
    return 10 * testsPerLayout;
  }

  private static Optional<DealerFactory> probe(Positions positions) {
    Rules rules = positions.rules();
    RejectionDealer dealer = new RejectionDealer(positions);
    Draws draws = Draws.named("battleship dealing");
    int[] layout = new int[positions.ships()];
    int dealt = 0;
    while (dealt < PROBE_LAYOUTS && dealer.tests() < MAX_TESTS) {
      dealt += dealer.attempt(draws, layout) ? 1 : 0;
    }
    if (dealt == 0) {
      LayoutFinder.requireFit(positions);
    }
    long tests = dealer.tests() / Math.max(1, dealt);
    boolean uniform = rules.placement() == Placement.UNIFORM;
    Optional<Sweep> sweep =
        uniform && tests > SWEEP_ABOVE_TESTS ? sweep(positions) : Optional.empty();
    if (sweep.isPresent()) {
      return Optional.of(new DealerFactory(rules, 2L * rules.board().cells(), sweep));
    }
    return dealt < MIN_LAYOUTS
        ? Optional.empty()
        : Optional.of(new DealerFactory(rules, tests, Optional.empty()));
  }

  private static Optional<Sweep> sweep(Positions positions) {
    try {
      PartialLayout empty = PartialLayout.after(List.of(), positions);
      return Optional.of(new Sweep(empty, StepBudget.of(LayoutFinder.SWEEP_STEPS)));
    } catch (StepBudget.Exceeded tooLarge) {
      return Optional.empty();
    }
  }
}
