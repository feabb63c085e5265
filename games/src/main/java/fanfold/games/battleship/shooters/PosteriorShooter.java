package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.StepBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The {@code best} strategy, which uses the {@link Posterior} of the whole fleet. While a ship that
 * has been hit is afloat, it shoots the likeliest cell, with a bonus for cells that help to find
 * the other ships. Otherwise {@link ShotPlanner} chooses. Where the posterior costs too much, as
 * with a large fleet, {@link DensityShooter} chooses.
 */
final class PosteriorShooter implements Shooter {
  /** The work that a game may take, in steps of about a nanosecond, shared among its cells. */
  private static final double STEPS_PER_GAME = 2e9;

  /** The weight of a cell's search value, which is added to its chance. Tuned by experiment. */
  private static final double SEARCH_WEIGHT = 0.6;

  /** On a board more crowded than this, the search bonus costs shots, so it is turned off. */
  private static final int MIN_CELLS_PER_SHIP_CELL = 4;

  private final Positions positions;
  private final double searchWeight;
  private final DensityShooter density;
  private final ShotPlanner planner;
  private final List<Shot> shots = new ArrayList<>();

  /** The cells that it has aimed at, with or without an answer so far. */
  private final List<Integer> aimed = new ArrayList<>();

  private Optional<Posterior> posterior = Optional.empty();

  PosteriorShooter(Positions positions) {
    this.positions = positions;
    Rules rules = positions.rules();
    searchWeight =
        rules.openCells().length < MIN_CELLS_PER_SHIP_CELL * rules.fleet().area()
            ? 0
            : SEARCH_WEIGHT;
    density = new DensityShooter(positions);
    planner = new ShotPlanner(positions);
  }

  @Override
  public void newGame(Draws draws) {
    density.newGame(draws);
    planner.newGame(draws);
    shots.clear();
    aimed.clear();
  }

  @Override
  public int aim() {
    if (aimed.size() == shots.size()) {
      posterior = weigh();
    }
    int cell = posterior.map(this::choose).orElse(ShotPlanner.NONE);
    if (cell == ShotPlanner.NONE) {
      cell = density.aim();
    } else {
      density.aimAt(cell);
    }
    aimed.add(cell);
    return cell;
  }

  @Override
  public void observe(int cell, Answer answer) {
    density.observe(cell, answer);
    shots.add(new Shot(cell, answer));
  }

  private Optional<Posterior> weigh() {
    try {
      StepBudget budget = StepBudget.of(STEPS_PER_GAME / positions.rules().board().cells());
      return Optional.of(Posterior.of(PartialLayout.after(shots, positions), budget));
    } catch (StepBudget.Exceeded tooMuch) {
      return Optional.empty();
    }
  }

  private int choose(Posterior known) {
    double[] hidden = known.hidden().clone();
    // A ship under an unanswered shot of this salvo will be found by that shot, so it is not
    // hidden.
    for (int cell : aimed.subList(shots.size(), aimed.size())) {
      for (int position : Bits.toArray(positions.covering(cell))) {
        hidden[position] = 0;
      }
    }
    HiddenShips ships = new HiddenShips(positions, hidden, aimed);
    double[] score = positions.byCell(known.onHits());
    aimed.forEach(cell -> score[cell] = 0);
    if (Arrays.stream(score).allMatch(chance -> chance == 0)) {
      return planner.firstShot(ships);
    }
    double[] unhit = positions.byCell(hidden);
    Arrays.setAll(
        score, cell -> score[cell] + unhit[cell] + searchWeight * planner.searchValue(cell, ships));
    aimed.forEach(cell -> score[cell] = 0);
    return ShotPlanner.highest(score);
  }
}
