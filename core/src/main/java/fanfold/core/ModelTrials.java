package fanfold.core;

import java.util.Arrays;
import java.util.List;

/** Plays each trial for every candidate in turn, with the same draws. */
final class ModelTrials implements Trials {
  private final Sheet[] sheets;
  private final Model.Trial[] trials;
  private final Draws start = Draws.named("");
  private final Draws draws = Draws.named("");
  private long played;

  ModelTrials(Model model, List<Settings> candidates, boolean paired) {
    sheets = new Sheet[candidates.size()];
    trials = new Model.Trial[candidates.size()];
    for (int i = 0; i < sheets.length; i++) {
      sheets[i] = new Sheet(candidates.get(i)::sketchCapacity);
      trials[i] = model.setUp(candidates.get(i), sheets[i]);
      if (paired && i > 0) {
        sheets[i].compareWith(sheets[0]);
      }
    }
  }

  @Override
  public void play(Block block) {
    Draws blockDraws = block.draws();
    for (int trial = 0; trial < block.trials(); trial++) {
      start.reseedFrom(blockDraws);
      for (int i = 0; i < sheets.length; i++) {
        draws.copyStateFrom(start);
        trials[i].play(draws);
        sheets[i].endTrial();
      }
    }
    Arrays.stream(sheets).forEach(Sheet::endBlock);
    played += block.trials();
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(sheets).map(sheet -> sheet.tally(played)).toList();
  }
}
