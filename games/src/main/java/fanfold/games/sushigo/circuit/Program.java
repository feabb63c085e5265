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
 * A circuit compiled to a list of instructions. Gates that no result needs are dropped, and planes
 * are reused once their value is dead. Gates that do not depend on the candidate run once for all
 * candidates. Not thread-safe.
 */
public final class Program {
  /** A gate and its operands. A null gate stands for {@link GateNode.FirstRanked}. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Instruction(@Nullable Gate gate, long[][] planes) {}

  // Planes that are allocated together have the same alignment, so the JIT can align one loop for
  // all of them.
  private static final int PLANES_PER_ALLOCATION = 512;

  private final Map<Mask, long[]> planes = new HashMap<>();
  private final Instruction[] shared;
  private final Instruction[] perCandidate;
  private final long[][] scratchOperands = new long[4][];
  private final Deque<long[]> free = new ArrayDeque<>();
  private final long[] unmatched = takePlane();

  public Program(Collection<Mask> results) {
    List<GateNode> nodes = nodesNeededFor(results);
    Map<Mask, GateNode> lastUse = lastUses(nodes);
    results.forEach(lastUse::remove);
    for (GateNode node : nodes) {
      boolean inPlace = node.operation() instanceof GateNode.Fixed;
      if (inPlace) {
        release(node.inputs(), node, lastUse);
      }
      for (Mask output : node.outputs()) {
        planes.put(output, takePlane());
      }
      release(node.inputs(), node, lastUse);
      release(node.outputs(), node, lastUse);
    }
    shared = compile(nodes.stream().filter(node -> !node.isPerCandidate()).toList());
    perCandidate = compile(nodes.stream().filter(GateNode::isPerCandidate).toList());
  }

  /** The plane that holds a result after each run. */
  public long[] plane(Mask result) {
    long[] inputPlane = result.inputPlane();
    return inputPlane != null ? inputPlane : requireNonNull(planes.get(result));
  }

  /** Runs the gates that all candidates share. Call it whenever the inputs have changed. */
  public void runShared() {
    run(shared, new int[0][]);
  }

  /**
   * Runs the remaining gates for one candidate.
   *
   * @param tiers indexes into the masks of {@link Mask#firstRanked}, best first
   */
  public void runFor(int[][] tiers) {
    run(perCandidate, tiers);
  }

  // Avoids temporary objects, so that the instructions are adjacent in memory and quick to fetch.
  private Instruction[] compile(List<GateNode> nodes) {
    Instruction[] instructions = new Instruction[nodes.size()];
    for (int i = 0; i < instructions.length; i++) {
      GateNode node = nodes.get(i);
      Mask[] inputs = node.inputs();
      long[][] operands = new long[inputs.length + node.outputs().length][];
      for (int j = 0; j < operands.length; j++) {
        operands[j] = plane(j < inputs.length ? inputs[j] : node.outputs()[j - inputs.length]);
      }
      instructions[i] =
          new Instruction(
              node.operation() instanceof GateNode.Fixed(Gate gate) ? gate : null, operands);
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
    scratchOperands[0] = plane(Mask.ALWAYS);
    scratchOperands[3] = unmatched;
    for (int[] tier : tiers) {
      // Every input of a tier must see the same unmatched games, so those are narrowed only from
      // the tier's last input on.
      int last = tier.length - 1;
      for (int i = 0; i <= last; i++) {
        scratchOperands[1] = inputsThenOutputs[tier[i]];
        scratchOperands[2] = inputsThenOutputs[inputs + tier[i]];
        (i < last ? Gate.AND : Gate.SPLIT).run(scratchOperands);
      }
      scratchOperands[0] = scratchOperands[2] = unmatched;
      for (int i = 0; i < last; i++) {
        scratchOperands[1] = inputsThenOutputs[tier[i]];
        Gate.AND_NOT.run(scratchOperands);
      }
    }
  }

  // The plane that was freed last is the likeliest to be in the cache.
  private long[] takePlane() {
    if (free.isEmpty()) {
      free.addAll(Arrays.asList(new long[PLANES_PER_ALLOCATION][Planes.WORDS]));
    }
    return free.pop();
  }

  private void release(Mask[] masks, GateNode node, Map<Mask, GateNode> lastUse) {
    for (Mask mask : masks) {
      if (lastUse.remove(mask, node)) {
        free.push(plane(mask));
      }
    }
  }

  /**
   * For each mask, the node after which its plane can be reused. Shared masks that a candidate
   * reads are left out, because the next candidate needs them too.
   */
  private static Map<Mask, GateNode> lastUses(List<GateNode> nodes) {
    Map<Mask, GateNode> lastUse = new HashMap<>();
    for (GateNode node : nodes) {
      for (Mask output : node.outputs()) {
        lastUse.put(output, node);
      }
      for (Mask input : node.inputs()) {
        if (node.isPerCandidate() && !input.isPerCandidate()) {
          lastUse.remove(input);
        } else {
          lastUse.replace(input, node);
        }
      }
    }
    return lastUse;
  }

  private static List<GateNode> nodesNeededFor(Collection<Mask> results) {
    Set<GateNode> needed = new HashSet<>();
    Deque<Mask> open = new ArrayDeque<>(results);
    while (!open.isEmpty()) {
      GateNode source = open.pop().source();
      if (source != null && needed.add(source)) {
        open.addAll(Arrays.asList(source.inputs()));
      }
    }
    return needed.stream().sorted(Comparator.comparingLong(GateNode::runOrder)).toList();
  }
}
