package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Compares every pair of seats by one number, such as their maki icons. */
final class Standings {
  private final Mask[][] ahead;

  Standings(List<Count> bySeat) {
    ahead = new Mask[bySeat.size()][bySeat.size()];
    for (int seat = 0; seat < ahead.length; seat++) {
      for (int rival = 0; rival < ahead.length; rival++) {
        ahead[seat][rival] =
            seat == rival ? Mask.NEVER : bySeat.get(seat).exceeds(bySeat.get(rival));
      }
    }
  }

  Mask ahead(int seat, int rival) {
    return ahead[seat][rival];
  }

  Mask aheadOfAnyone(int seat) {
    return anyRival(rival -> ahead[seat][rival]);
  }

  Mask behindAnyone(int seat) {
    return anyRival(rival -> ahead[rival][seat]);
  }

  /** How many seats are ahead of this one. */
  Count seatsAhead(int seat) {
    return Count.countTrue(Arrays.stream(ahead).map(row -> row[seat]).toList());
  }

  /** How many other seats are tied with this one. */
  Count tiedWith(int seat) {
    return Count.countTrue(
        IntStream.range(0, ahead.length)
            .filter(rival -> rival != seat)
            .mapToObj(rival -> ahead[seat][rival].or(ahead[rival][seat]).not())
            .toList());
  }

  /** For each seat, whether it is competing and no competing seat is ahead of it. */
  List<Mask> leadingAmong(List<Mask> competing) {
    return IntStream.range(0, ahead.length)
        .mapToObj(
            seat ->
                competing
                    .get(seat)
                    .andNot(anyRival(rival -> competing.get(rival).and(ahead[rival][seat]))))
        .toList();
  }

  private Mask anyRival(IntFunction<Mask> condition) {
    return Mask.anyOf(IntStream.range(0, ahead.length).mapToObj(condition).toList());
  }
}
