package fanfold.games.sushigo.circuit;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wire of the circuit: a condition that is true or false in each game. Operations on the
 * constants {@link #NEVER} and {@link #ALWAYS} are simplified during wiring, to save gates.
 */
@SuppressWarnings("ReferenceEquality") // Masks are compared by identity.
public final class Mask {
  public static final Mask NEVER = constant(0);
  public static final Mask ALWAYS = constant(-1);

  /** The two parts of a {@link #split}. */
  public record Parts(Mask inside, Mask outside) {}

  private final @Nullable GateNode source;
  private final long @Nullable [] inputPlane;
  private final int hash;

  Mask(GateNode source, int hash) {
    this.hash = hash;
    this.source = source;
    inputPlane = null;
  }

  private Mask(long[] inputPlane) {
    hash = 0;
    source = null;
    this.inputPlane = inputPlane;
  }

  /** An input that is read from this plane when the program runs. */
  public static Mask input(long[] plane) {
    return new Mask(plane);
  }

  public static Mask anyOf(Collection<Mask> masks) {
    Deque<Mask> left = new ArrayDeque<>(masks);
    left.removeIf(Mask::isNever);
    while (left.size() > 2) {
      left.push(Gate.OR_OF_THREE.of(left.pop(), left.pop(), left.pop())[0]);
    }
    return left.stream().reduce(NEVER, Mask::or);
  }

  /**
   * In each game, finds the first tier in which a mask holds, and clears the masks of all other
   * tiers.
   *
   * @param tiers indexes into the masks, best first, with each index once
   */
  public static List<Mask> firstIn(int[][] tiers, List<Mask> masks) {
    Mask[] first = new Mask[masks.size()];
    Mask unmatched = ALWAYS;
    for (int[] tier : tiers) {
      Mask before = unmatched;
      for (int index : tier) {
        Mask mask = masks.get(index);
        Parts parts = unmatched.split(mask);
        first[index] = unmatched == before ? parts.inside() : before.and(mask);
        unmatched = parts.outside();
      }
    }
    return List.of(first);
  }

  /** Like {@link #firstIn}, but the tiers are supplied at run time, by {@link Program#runFor}. */
  public static List<Mask> firstRanked(List<Mask> masks) {
    return List.of(
        new GateNode(new GateNode.FirstRanked(), masks.toArray(Mask[]::new), masks.size())
            .outputs());
  }

  /** Computes {@code and(other)} and {@code andNot(other)} with one gate. */
  public Parts split(Mask other) {
    if (other == NEVER || other == ALWAYS) {
      return new Parts(and(other), andNot(other));
    }
    Mask[] parts = Gate.SPLIT.of(this, other);
    return new Parts(parts[0], parts[1]);
  }

  public Mask and(Mask other) {
    return choose(other, NEVER);
  }

  public Mask andNot(Mask other) {
    return other.choose(NEVER, this);
  }

  public Mask or(Mask other) {
    return choose(ALWAYS, other);
  }

  public Mask not() {
    return choose(NEVER, ALWAYS);
  }

  /**
   * A conditional: {@code here} in the games where this mask holds, and {@code elsewhere} in the
   * rest.
   */
  public Mask choose(Mask here, Mask elsewhere) {
    if (this == ALWAYS || here == elsewhere) {
      return here;
    } else if (this == NEVER) {
      return elsewhere;
    } else if (elsewhere == NEVER) {
      return here == ALWAYS ? this : Gate.AND.of(this, here)[0];
    } else if (here == NEVER) {
      return Gate.AND_NOT.of(elsewhere, this)[0];
    } else if (here == ALWAYS) {
      return Gate.OR.of(this, elsewhere)[0];
    }
    return Gate.CHOOSE.of(this, here, elsewhere)[0];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Whether this is the constant {@link #NEVER}. */
  public boolean isNever() {
    return this == NEVER;
  }

  boolean isPerCandidate() {
    return source != null && source.isPerCandidate();
  }

  @Nullable GateNode source() {
    return source;
  }

  long @Nullable [] inputPlane() {
    return inputPlane;
  }

  private static Mask constant(long word) {
    long[] plane = new long[Planes.WORDS];
    Arrays.fill(plane, word);
    return new Mask(plane);
  }
}
