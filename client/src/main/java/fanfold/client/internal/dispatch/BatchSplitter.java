package fanfold.client.internal.dispatch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;

/**
 * Cuts a round into pieces as they are needed. A paired round is cut by blocks alone, since every
 * candidate has to play beside the first.
 */
final class BatchSplitter {
  private static final long BY_PACE = 0;

  /** Work that is still to be cut, into so many parts. */
  private record Stock(Slice piece, long parts) {}

  private final Deque<Stock> stock = new ArrayDeque<>();
  private final int blockSize;
  private final boolean paired;

  /** Without a number of batches, each piece is sized to the time that it should take. */
  BatchSplitter(
      List<Slice> missing, double roundSize, OptionalInt batches, int blockSize, boolean paired) {
    this.blockSize = blockSize;
    this.paired = paired;
    for (Slice piece : missing) {
      double parts = batches.orElse(0) * (piece.size() / roundSize);
      stock.add(new Stock(piece, batches.isEmpty() ? BY_PACE : Math.max(1, Math.round(parts))));
    }
  }

  boolean isEmpty() {
    return stock.isEmpty();
  }

  /** The trials that are still to be cut, of all candidates together. */
  double size() {
    return stock.stream().mapToDouble(each -> each.piece().size()).sum();
  }

  /** The next piece, of about the wanted size unless the number of batches is fixed. */
  Slice next(double wantedSize) {
    while (true) {
      Stock next = stock.pop();
      Slice piece = next.piece();
      long parts =
          next.parts() == BY_PACE
              ? Math.max(1, Math.round(piece.size() / wantedSize))
              : next.parts();
      // Sharing the deals is quicker, so candidates are parted only when asked or when need be.
      long groups = next.parts() == BY_PACE ? Math.ceilDiv(parts, blocks(piece)) : parts;
      groups = paired ? 1 : Math.min(groups, piece.candidates());
      if (groups == 1) {
        Slice first = piece.firstTrials(Math.ceilDiv(blocks(piece), parts) * blockSize);
        putBackRest(next, first, 1);
        return first;
      }
      Slice group = piece.firstCandidates((int) (piece.candidates() / groups));
      putBackRest(next, group, next.parts() / groups);
      stock.push(new Stock(group, next.parts() / groups));
    }
  }

  boolean canSplit(Slice piece) {
    return blocks(piece) > 1 || (!paired && piece.candidates() > 1);
  }

  /** Takes back a piece that was too large, to be cut into pieces of at most the size that fits. */
  void split(Slice piece, double fittingSize) {
    stock.push(new Stock(piece, Math.max(2, (long) Math.ceil(piece.size() / fittingSize))));
  }

  private void putBackRest(Stock cut, Slice taken, long partsTaken) {
    long parts = cut.parts() == BY_PACE ? BY_PACE : cut.parts() - partsTaken;
    cut.piece().without(taken).forEach(rest -> stock.push(new Stock(rest, parts)));
  }

  private long blocks(Slice piece) {
    return Math.ceilDiv(piece.trials(), blockSize);
  }
}
