package fanfold.games.sushigo.circuit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each mask of a circuit a plane, and reuses a plane once its value is dead. */
final class PlaneAllocator {
  // Planes that are allocated together have the same alignment, so the JIT can align one loop for
  // all of them.
  private static final int PLANES_PER_ALLOCATION = 512;

  private final Map<Mask, long[]> planes;
  private final Deque<long[]> free = new ArrayDeque<>();

  /** A plane that no mask uses. */
  private final long[] scratch = takePlane();

  /** Allocates for nodes that run in this order. The planes of the results are never reused. */
  PlaneAllocator(List<GateNode> nodes, Collection<Mask> results) {
    planes = HashMap.newHashMap(2 * nodes.size());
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
  }

  long[] scratch() {
    return scratch;
  }

  long[] plane(Mask mask) {
    long[] inputPlane = mask.inputPlane();
    return inputPlane != null ? inputPlane : requireNonNull(planes.get(mask));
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
    Map<Mask, GateNode> lastUse = HashMap.newHashMap(2 * nodes.size());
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
}
