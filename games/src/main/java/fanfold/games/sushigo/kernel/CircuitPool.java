package fanfold.games.sushigo.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Lends circuits to threads, for one block at a time. Wiring a circuit costs as much as playing
 * dozens of blocks, so those that were used last are kept. This class is thread-safe.
 */
final class CircuitPool {
  static final CircuitPool SHARED = forThisProcess();

  private final int maxIdle;
  private final Semaphore loans;

  /** The most recently used circuit is first. */
  private final Deque<MatchCircuit> idle = new ArrayDeque<>();

  /**
   * Creates an empty pool.
   *
   * @param maxLent how many circuits may be in use at once. Further threads wait their turn, since
   *     a circuit for each would cost time and memory, and play no faster.
   */
  CircuitPool(int maxLent, int maxIdle) {
    this.maxIdle = maxIdle;
    loans = new Semaphore(maxLent, true);
  }

  private static CircuitPool forThisProcess() {
    int maxLent = 2 * Runtime.getRuntime().availableProcessors();
    // A circuit for the built-in rules takes up to about 12 MB, so one for each 32 MB leaves most
    // of the heap free.
    long affordable = Math.min(64, Runtime.getRuntime().maxMemory() / (32 << 20));
    return new CircuitPool(maxLent, (int) Math.max(maxLent, affordable));
  }

  /**
   * Takes an idle circuit, or wires a new one. The caller must {@link #release} it.
   *
   * @param previous the circuit that the caller last had for this key. It is preferred, because its
   *     planes are likely to be in this core's cache.
   */
  MatchCircuit acquire(MatchCircuit.Key key, @Nullable MatchCircuit previous) {
    loans.acquireUninterruptibly();
    MatchCircuit circuit = null;
    try {
      circuit = takeIdle(key, previous);
      if (circuit == null) {
        circuit = new MatchCircuit(key);
      }
      return circuit;
    } finally {
      if (circuit == null) {
        loans.release();
      }
    }
  }

  synchronized void release(MatchCircuit circuit) {
    loans.release();
    idle.addFirst(circuit);
    if (idle.size() > maxIdle) {
      idle.removeLast();
    }
  }

  private synchronized @Nullable MatchCircuit takeIdle(
      MatchCircuit.Key key, @Nullable MatchCircuit previous) {
    if (previous != null && idle.remove(previous)) {
      return previous;
    }
    for (Iterator<MatchCircuit> circuits = idle.iterator(); circuits.hasNext(); ) {
      MatchCircuit circuit = circuits.next();
      if (circuit.key().equals(key)) {
        circuits.remove();
        return circuit;
      }
    }
    return null;
  }
}
