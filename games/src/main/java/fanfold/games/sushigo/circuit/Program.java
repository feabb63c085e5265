package fanfold.games.sushigo.circuit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The gates behind some results, ready to run on one thread. Gates that no result needs are left
 * out, and those that do not depend on the candidate run once for all candidates.
 */
public final class Program {
  /** Without a gate, it keeps the inputs that the candidate ranks first. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Instruction(@Nullable Gate gate, long[][] planes) {}

  // Planes that are allocated together are aligned alike, so C2 can align a loop for them all.
  private static final int PLANES_AT_ONCE = 512;

  private final Map<Mask, long[]> planes = new HashMap<>();
  private final Instruction[] shared;
  private final Instruction[] perCandidate;
  private final long[][] split = new long[4][];
  private final Deque<long[]> free = new ArrayDeque<>();
  private final long[] seeking = takePlane();

  public Program(Collection<Mask> results) {
    List<GateNode> steps = stepsBehind(results);
    Map<Mask, GateNode> lastUse = lastUses(steps);
    results.forEach(lastUse::remove);
    for (GateNode step : steps) {
      boolean inPlace = step.operation() instanceof GateNode.Fixed;
      if (inPlace) {
        release(step.inputs(), step, lastUse);
      }
      for (Mask output : step.outputs()) {
        planes.put(output, takePlane());
      }
      release(step.inputs(), step, lastUse);
      release(step.outputs(), step, lastUse);
    }
    shared = compile(steps.stream().filter(step -> !step.isPerCandidate()).toList());
    perCandidate = compile(steps.stream().filter(GateNode::isPerCandidate).toList());
  }

  /** Where a result is after each run. */
  public long[] plane(Mask result) {
    long[] given = result.given();
    return given != null ? given : requireNonNull(planes.get(result));
  }

  /** Runs what all candidates share. Call it whenever the inputs have changed. */
  public void runShared() {
    run(shared, new int[0][]);
  }

  /** Runs the rest for one candidate, whose tiers list indexes into {@link Mask#firstRanked}. */
  public void runFor(int[][] tiers) {
    run(perCandidate, tiers);
  }

  // This makes no garbage, so the instructions lie side by side, where they are quick to fetch.
  private Instruction[] compile(List<GateNode> steps) {
    Instruction[] instructions = new Instruction[steps.size()];
    for (int i = 0; i < instructions.length; i++) {
      GateNode step = steps.get(i);
      Mask[] inputs = step.inputs();
      long[][] operands = new long[inputs.length + step.outputs().length][];
      for (int j = 0; j < operands.length; j++) {
        operands[j] = plane(j < inputs.length ? inputs[j] : step.outputs()[j - inputs.length]);
      }
      instructions[i] =
          new Instruction(
              step.operation() instanceof GateNode.Fixed(Gate gate) ? gate : null, operands);
    }
    return instructions;
  }

  private void run(Instruction[] instructions, int[][] tiers) {
    for (Instruction instruction : instructions) {
      Gate gate = instruction.gate();
      if (gate != null) {
        gate.run(instruction.planes());
      } else {
        keepFirst(instruction.planes(), tiers);
      }
    }
  }

  private void keepFirst(long[][] inputsThenOutputs, int[][] tiers) {
    int inputs = inputsThenOutputs.length / 2;
    split[0] = plane(Mask.ALWAYS);
    split[3] = seeking;
    for (int[] tier : tiers) {
      // All but the last of a tier leave the search going, so that the others can be found too.
      int last = tier.length - 1;
      for (int i = 0; i <= last; i++) {
        split[1] = inputsThenOutputs[tier[i]];
        split[2] = inputsThenOutputs[inputs + tier[i]];
        (i < last ? Gate.AND : Gate.SPLIT).run(split);
      }
      split[0] = split[2] = seeking;
      for (int i = 0; i < last; i++) {
        split[1] = inputsThenOutputs[tier[i]];
        Gate.AND_NOT.run(split);
      }
    }
  }

  // The plane that was freed last is the likeliest to be in the cache.
  private long[] takePlane() {
    if (free.isEmpty()) {
      free.addAll(Arrays.asList(new long[PLANES_AT_ONCE][Planes.WORDS]));
    }
    return free.pop();
  }

  private void release(Mask[] masks, GateNode step, Map<Mask, GateNode> lastUse) {
    for (Mask mask : masks) {
      if (lastUse.remove(mask, step)) {
        free.push(plane(mask));
      }
    }
  }

  /** The step after which each mask's plane is free. Masks that must be kept are left out. */
  private static Map<Mask, GateNode> lastUses(List<GateNode> steps) {
    Map<Mask, GateNode> lastUse = new HashMap<>();
    for (GateNode step : steps) {
      for (Mask output : step.outputs()) {
        lastUse.put(output, step);
      }
      for (Mask input : step.inputs()) {
        if (step.isPerCandidate() && !input.isPerCandidate()) {
          lastUse.remove(input);
        } else {
          lastUse.replace(input, step);
        }
      }
    }
    return lastUse;
  }

  private static List<GateNode> stepsBehind(Collection<Mask> results) {
    Set<GateNode> needed = new HashSet<>();
    Deque<Mask> open = new ArrayDeque<>(results);
    while (!open.isEmpty()) {
      GateNode source = open.pop().source();
      if (source != null && needed.add(source)) {
        open.addAll(Arrays.asList(source.inputs()));
      }
    }
    return needed.stream().sorted(Comparator.comparingLong(GateNode::turn)).toList();
  }
}
