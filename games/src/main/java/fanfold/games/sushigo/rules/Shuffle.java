package fanfold.games.sushigo.rules;

import fanfold.core.Block;
import fanfold.core.Draws;
import java.util.ArrayList;
import java.util.List;

/**
 * How a block's draws deal game after game, which the referee and the kernel must do alike.
 *
 * <p>Even and odd games each have a deck, which starts the block sorted and is not sorted again. To
 * deal a card, one of those left is drawn and swapped with the last of them (Fisher and Yates).
 * Seat 0 gets the first hand, seat 1 the next, and so on.
 */
public final class Shuffle {
  /**
   * Cards that go to one seat and take their draws from one random word.
   *
   * @param before how many cards are left in the deck before these are dealt
   * @param product the product of the draws' bounds
   */
  public record Packet(int seat, int before, int after, long product) {}

  // Ten cards out of seventy just fit, and drawing the odd word again is cheaper than using two.
  private static final long MAX_PRODUCT = 1L << 61;

  private Shuffle() {}

  /** The draws of the even and of the odd games. */
  public static List<Draws> drawsOf(Block block) {
    return List.of(block.draws("even-deals"), block.draws("odd-deals"));
  }

  public static List<Packet> packetsOf(Rules rules) {
    List<Packet> packets = new ArrayList<>();
    int left = rules.deck().size();
    for (int seat = 0; seat < rules.players(); seat++) {
      int afterHand = left - rules.handSize();
      while (left > afterHand) {
        int before = left;
        long product = 1;
        while (left > afterHand && product <= MAX_PRODUCT / left) {
          product *= left--;
        }
        packets.add(new Packet(seat, before, left, product));
      }
    }
    return packets;
  }
}
