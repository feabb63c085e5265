package fanfold.games.sushigo.circuit;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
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

  // No mask is kept, because it would keep the graph behind it, which is larger than the program.
  private final Instruction[] shared;
  private final Instruction[] perCandidate;
  private final long[][] resultPlanes;
  private final long[][] scratchOperands = new long[4][];
  private final long[] always;
  private final long[] unmatched;

  public Program(List<Mask> results) {
    List<GateNode> nodes = nodesNeededFor(results);
    PlaneAllocator planes = new PlaneAllocator(nodes, results);
    shared = compile(nodes.stream().filter(node -> !node.isPerCandidate()).toList(), planes);
    perCandidate = compile(nodes.stream().filter(GateNode::isPerCandidate).toList(), planes);
    resultPlanes = results.stream().map(planes::plane).toArray(long[][]::new);
    always = planes.plane(Mask.ALWAYS);
    unmatched = planes.scratch();
  }

  /** The planes that hold the results after each run, in the order of the results. */
  public long[][] resultPlanes() {
    return resultPlanes.clone();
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
  private static Instruction[] compile(List<GateNode> nodes, PlaneAllocator planes) {
    Instruction[] instructions = new Instruction[nodes.size()];
    for (int i = 0; i < instructions.length; i++) {
      GateNode node = nodes.get(i);
      Mask[] inputs = node.inputs();
      long[][] operands = new long[inputs.length + node.outputs().length][];
      for (int j = 0; j < operands.length; j++) {
        operands[j] =
            planes.plane(j < inputs.length ? inputs[j] : node.outputs()[j - inputs.length]);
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
    scratchOperands[0] = always;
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

  private static List<GateNode> nodesNeededFor(Collection<Mask> results) {
    Set<GateNode> needed = new HashSet<>();
    Deque<Mask> open = new ArrayDeque<>(results);
    while (!open.isEmpty()) {
      GateNode source = open.pop().source();
      if (source != null && needed.add(source)) {
        Collections.addAll(open, source.inputs());
      }
    }
    return needed.stream().sorted(Comparator.comparingLong(GateNode::runOrder)).toList();
  }
}
