package fanfold.games.battleship.sampling;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.TrialCost;
import fanfold.core.Trials;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.Chances;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Deals layouts, one a trial, and counts how often each cell holds a ship. */
public final class HeatmapSimulation implements Simulation {
  public static final String NAME = "battleship-heatmap";

  private static final String CELLS = "cells";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Rules.parametersAnd();
  }

  @Override
  public int blockSize(Settings settings) {
    return trialCost(Rules.of(settings)).blockSize(1 << 14);
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(candidates, settings -> new HeatmapTrials(Rules.of(settings)));
  }

  /** The default number of layouts, which is smaller where they are slow to deal. */
  static long defaultLayouts(Rules rules) {
    return trialCost(rules).defaultTrials(10_000_000);
  }

  public static Chances chances(Rules rules, Tally tally) {
    List<Long> counts = tally.countsOf(CELLS);
    List<Double> chances = counts.stream().map(count -> (double) count / tally.trials()).toList();
    return new Chances(
        rules,
        List.of(),
        false,
        BigInteger.valueOf(tally.trials()),
        Optional.of(counts.stream().map(BigInteger::valueOf).toList()),
        chances,
        chances.stream().map(p -> Math.sqrt(p * (1 - p) / tally.trials())).toList());
  }

  private static TrialCost trialCost(Rules rules) {
    return new TrialCost(DealerFactory.forRules(rules).cost());
  }

  /** Counts positions, which takes one step a ship, and turns them into cells at the end. */
  private static final class HeatmapTrials implements Trials {
    private final Positions positions;
    private final Dealer dealer;
    private final boolean overlap;
    private final int[] layout;
    private final long[] byPosition;
    private final long[] overcounts;
    private long dealt;

    HeatmapTrials(Rules rules) {
      positions = new Positions(rules);
      dealer = DealerFactory.forRules(rules).dealer(positions);
      overlap = rules.overlap();
      layout = new int[positions.ships()];
      byPosition = new long[positions.limit()];
      overcounts = new long[rules.board().cells()];
    }

    @Override
    public void play(Block block) {
      Draws draws = block.draws();
      for (int trial = 0; trial < block.trials(); trial++) {
        dealer.deal(draws, layout);
        for (int position : layout) {
          byPosition[position]++;
        }
        if (overlap) {
          countOverlaps();
        }
      }
      dealt += block.trials();
    }

    @Override
    public List<Tally> tallies() {
      long[] cells = positions.byCell(byPosition);
      for (int cell = 0; cell < cells.length; cell++) {
        cells[cell] -= overcounts[cell];
      }
      return List.of(Tally.of(dealt).withCounts(CELLS, cells));
    }

    // A cell counts once, however many ships cover it.
    private void countOverlaps() {
      for (int word = 0; word < positions.mask(0).length; word++) {
        long covered = 0;
        for (int position : layout) {
          long cells = positions.mask(position)[word];
          for (long again = covered & cells; again != 0; again &= again - 1) {
            overcounts[Bits.lowest(word, again)]++;
          }
          covered |= cells;
        }
      }
    }
  }
}
