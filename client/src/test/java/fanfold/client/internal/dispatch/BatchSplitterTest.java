package fanfold.client.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Round;
import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BatchSplitterTest {
  private static final int BLOCK = 10;

  @Property(seed = "5", tries = 300)
  void piecesCoverTheRoundExactlyOnceAlsoAfterAResume(
      @ForAll @IntRange(min = 1, max = 12) int candidates,
      @ForAll @IntRange(min = 1, max = 300) int trials,
      @ForAll @IntRange(max = 50) int batches,
      @ForAll @IntRange(min = 1, max = 500) int wanted,
      @ForAll boolean paired) {
    RoundProgress progress = new RoundProgress(candidates, trials);
    List<Slice> first = cut(progress, batches, wanted, paired);
    Collections.shuffle(first, new Random(wanted));
    List<Slice> done = new ArrayList<>(first.subList(0, first.size() / 2));
    done.forEach(slice -> progress.add(slice, talliesOf(slice)));

    for (Slice slice : cut(progress, 50 - batches, 501 - wanted, paired)) {
      assertThat(slice.fromTrial() % BLOCK).isZero();
      assertThat(!paired || slice.candidates() == candidates).isTrue();
      assertThat(progress.add(slice, talliesOf(slice))).isTrue();
      done.add(slice);
    }
    done.forEach(slice -> assertThat(progress.add(slice, talliesOf(slice))).isFalse());
    assertThat(progress.isComplete()).isTrue();
    assertThat(progress.totals()).containsOnly(Tally.of(trials));
  }

  @Property(seed = "6", tries = 300)
  void makesAsManyBatchesAsAskedWhereItCan(
      @ForAll @IntRange(min = 1, max = 12) int candidates,
      @ForAll @IntRange(min = 1, max = 30) int blocks,
      @ForAll @IntRange(min = 1, max = 400) int batches,
      @ForAll boolean paired) {
    assertThat(cut(new RoundProgress(candidates, (long) blocks * BLOCK), batches, 1, paired))
        .hasSize(Math.min(batches, paired ? blocks : blocks * candidates));
  }

  @Property(seed = "7", tries = 300)
  void batchesKeepWithinTheirBoundsAndStillCoverTheRound(
      @ForAll @IntRange(min = 1, max = 12) int candidates,
      @ForAll @IntRange(max = 5) int batches,
      @ForAll @IntRange(min = 2, max = 6) int mostCandidates,
      @ForAll @IntRange(min = 1, max = 6) int mostBlocks,
      @ForAll boolean paired) {
    RoundProgress progress = new RoundProgress(candidates, 95);

    for (Slice slice :
        cut(progress, batches, 400, paired, mostCandidates, (long) mostBlocks * BLOCK)) {
      assertThat(slice.of(round(candidates, 95, paired), BLOCK).candidates())
          .hasSizeLessThanOrEqualTo(mostCandidates);
      assertThat(slice.trials()).isLessThanOrEqualTo((long) mostBlocks * BLOCK);
      assertThat(progress.add(slice, talliesOf(slice))).isTrue();
    }
    assertThat(progress.isComplete()).isTrue();
  }

  @Test
  void asManyBatchesAsCandidatesGivesEachItsOwn() {
    assertThat(cut(new RoundProgress(300, 5000), 300, 1, false))
        .allMatch(slice -> slice.candidates() == 1 && slice.trials() == 5000);
  }

  @Test
  void sizedBySpeedTheCandidatesStayInGroupsLargeEnoughToShareTheirDraws() {
    assertThat(cut(new RoundProgress(60, 1000), 0, 6_000, false))
        .hasSize(10)
        .allMatch(slice -> slice.candidates() == 60);
    assertThat(cut(new RoundProgress(320, 1000), 0, 16_000, false))
        .hasSize(20)
        .allMatch(slice -> slice.candidates() == 32);
  }

  /** With 0 batches, the slices are of the wanted size. */
  private static List<Slice> cut(
      RoundProgress progress, int batches, double wanted, boolean paired) {
    return cut(progress, batches, wanted, paired, Round.MAX_CANDIDATES, Long.MAX_VALUE);
  }

  private static List<Slice> cut(
      RoundProgress progress,
      int batches,
      double wanted,
      boolean paired,
      int mostCandidates,
      long mostTrials) {
    double size = progress.done() + progress.missing().stream().mapToDouble(Slice::size).sum();
    int candidates = progress.totals().size();
    Round round = round(candidates, (long) size / candidates, paired);
    OptionalInt fixed = batches == 0 ? OptionalInt.empty() : OptionalInt.of(batches);
    BatchSplitter splitter = new BatchSplitter(round, progress.missing(), fixed, BLOCK);
    List<Slice> slices = new ArrayList<>();
    while (!splitter.isEmpty()) {
      slices.add(
          splitter.next(
              wanted, BatchSplitter.candidatesPerCall(round), mostCandidates, mostTrials));
    }
    return slices;
  }

  private static Round round(int candidates, long trials, boolean paired) {
    return Round.of("any", Map.of(), 0, "test", trials)
        .withCandidates(Collections.nCopies(candidates, Map.of()), paired);
  }

  private static List<Tally> talliesOf(Slice slice) {
    return Collections.nCopies(slice.candidates(), Tally.of(slice.trials()));
  }
}
