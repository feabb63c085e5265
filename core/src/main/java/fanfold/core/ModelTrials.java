package fanfold.core;

import fanfold.core.internal.SeparateTrials;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays each trial for every candidate in turn, with the same draws. */
final class ModelTrials implements SeparateTrials {
  private final Sheet[] sheets;
  private final Model.Trial[] trials;
  private final Draws start = Draws.named("");
  private final Draws draws = Draws.named("");
  private final int blockSize;
  private @Nullable Draws blockDraws;
  private long played;

  ModelTrials(Model model, List<Settings> candidates, boolean paired) {
    blockSize = model.blockSize(candidates.get(0));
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
  public void play(Block block, int from) {
    Draws streams = from == 0 || blockDraws == null ? streamsFrom(block, from) : blockDraws;
    blockDraws = streams;
    for (int trial = from; trial < block.trials(); trial++) {
      long number = block.number() * blockSize + trial;
      start.reseedFrom(streams);
      for (int i = 0; i < sheets.length; i++) {
        draws.copyStateFrom(start);
        sheets[i].startTrial(number);
        trials[i].play(draws);
        sheets[i].endTrial();
      }
    }
    played += block.trials() - from;
  }

  @Override
  public List<Tally> tallies() {
    return Arrays.stream(sheets).map(sheet -> sheet.tally(played)).toList();
  }

  /** The block's stream, past the words that start the streams of its earlier trials. */
  private Draws streamsFrom(Block block, int from) {
    Draws streams = block.draws();
    for (int trial = 0; trial < from; trial++) {
      start.reseedFrom(streams);
    }
    return streams;
  }
}
