package fanfold.core.internal;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Model;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.core.internal.play.BalancePlan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Plays one batch on this thread, a step at a time. */
final class BatchPlayer {
  private static final int LONGEST_VALUE = 400;

  private final Simulation simulation;
  private final Batch batch;

  BatchPlayer(Simulation simulation, Batch batch) {
    this.simulation = simulation;
    this.batch = batch;
  }

  /** A model that overrides how its blocks are played may need them whole. */
  boolean cutsBetweenTrials() {
    try {
      return simulation instanceof Model
          && simulation
                  .getClass()
                  .getMethod("prepare", List.class, boolean.class)
                  .getDeclaringClass()
              == Model.class;
    } catch (NoSuchMethodException e) {
      throw new AssertionError(e);
    }
  }

  int blockSize() {
    return blockSize(batch.settings(simulation));
  }

  /** Sets the batch up, and plays nothing. */
  Trials prepare() {
    return explained(
        () -> {
          List<Settings> candidates = batch.settings(simulation);
          blockSize(candidates);
          return simulation.prepare(candidates, batch.paired());
        },
        Optional::empty);
  }

  List<Tally> play(BlockTimer timer) {
    return explained(() -> playSteps(timer), timer::step);
  }

  private List<Tally> playSteps(BlockTimer timer) {
    List<Settings> candidates = batch.settings(simulation);
    int blockSize = blockSize(candidates);
    int grain = cutsBetweenTrials() ? 1 : blockSize;
    if (batch.skip() >= blockSize || batch.skip() % grain != 0) {
      throw new BadInput(
          "%s cannot skip %s trials of a block".formatted(simulation.name(), batch.skip()));
    }
    Trials trials = simulation.prepare(candidates, batch.paired());
    long played = 0;
    long length = grain;
    do {
      long position = batch.skip() + played;
      int from = (int) (position % blockSize);
      int to = (int) Math.min(blockSize, from + Math.min(length, batch.trials() - played));
      Step step = new Step(batch.firstBlock() + position / blockSize, from, to);
      timer.starting(step);
      play(trials, step);
      played += to - from;
      if (!timer.ended()) {
        break;
      }
      // Quick trials go in whole blocks, since a look at the clock can take longer than one of
      // them.
      length = timer.wasQuick() ? Math.min(2 * length, blockSize) : Math.max(length / 2, grain);
    } while (played < batch.trials());
    return checked(trials.tallies(), played);
  }

  private void play(Trials trials, Step step) {
    Block block = new Block(batch.seed(), batch.phase(), step.block(), step.to());
    if (step.from() > 0 && trials instanceof SeparateTrials separate) {
      separate.play(block, step.from());
    } else {
      trials.play(block);
    }
  }

  private <T> T explained(Supplier<T> work, Supplier<Optional<Step>> step) {
    try {
      return work.get();
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      throw failure(step.get(), e);
    }
  }

  /** Describes a failure in this step, or in the set-up if the step is empty. */
  private SimulationFailure failure(Optional<Step> step, Throwable cause) {
    Optional<Map<String, String>> culprit =
        batch.candidates().stream()
            .filter(candidate -> batch.candidates().size() == 1 || failsAlone(candidate, step))
            .findFirst();
    Map<String, String> values = new TreeMap<>(batch.parameters());
    values.remove(QuantileSketch.PARAMETER);
    // Only a plain run can replay a trial.
    boolean replays = values.remove(BalancePlan.PARAMETER.name()) == null && cutsBetweenTrials();
    culprit.ifPresent(values::putAll);
    String with =
        values.entrySet().stream()
            .map(value -> " " + StringUtils.abbreviate(value.toString(), LONGEST_VALUE))
            .collect(Collectors.joining());
    String where =
        step.map(failed -> "in block " + failed.block()).orElse("while setting up")
            + (with.isEmpty() ? "" : " with" + with);
    return new SimulationFailure(
        batch.simulation(),
        where,
        batch.phase(),
        batch.seed(),
        cause,
        step.filter(failed -> replays)
            .map(failed -> failingTrial(culprit.orElse(batch.candidates().get(0)), failed))
            .orElse(OptionalLong.empty()));
  }

  private OptionalLong failingTrial(Map<String, String> candidate, Step step) {
    return IntStream.range(step.from(), step.to())
        .filter(
            trial ->
                step.to() - step.from() == 1
                    || failsAlone(candidate, Optional.of(new Step(step.block(), trial, trial + 1))))
        .mapToLong(trial -> step.block() * blockSize() + trial)
        .findFirst();
  }

  /** Candidates play a step together, so only playing it again shows which of them failed. */
  private boolean failsAlone(Map<String, String> candidate, Optional<Step> step) {
    try {
      Batch alone = batch.withCandidates(List.of(candidate), false);
      Trials trials = simulation.prepare(alone.settings(simulation), false);
      step.ifPresent(failed -> play(trials, failed));
      return false;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return true;
    }
  }

  private int blockSize(List<Settings> candidates) {
    List<Integer> sizes = candidates.stream().map(simulation::blockSize).distinct().toList();
    if (sizes.size() > 1) {
      throw new BadInput(
          "these candidates cannot play the same draws, because their block sizes differ: "
              + sizes);
    }
    if (sizes.get(0) < 1) {
      throw new IllegalStateException(simulation.name() + " has a block size of " + sizes.get(0));
    }
    return sizes.get(0);
  }

  private List<Tally> checked(List<Tally> tallies, long played) {
    int candidates = batch.candidates().size();
    if (tallies.size() != candidates || tallies.stream().anyMatch(t -> t.trials() != played)) {
      throw new IllegalStateException(
          "expected " + candidates + " tallies of " + played + " trials each");
    }
    return tallies;
  }
}
