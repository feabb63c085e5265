package fanfold.games.sushigo.luck;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * How a block's draws deal game after game from one pile, which the referee and the kernel must do
 * alike.
 *
 * <p>Even and odd games each have a deck, which starts the block sorted and is not sorted again. To
 * deal a card, one of those left is drawn and swapped with the last of them (Fisher and Yates).
 * Seat 0 gets the first hand, seat 1 the next, and so on, round after round.
 */
public final class Shuffle {
  /**
   * Cards that go to one hand and take their draws from one random word.
   *
   * @param before how many cards are left in the deck before these are dealt
   * @param product the product of the draws' bounds
   */
  public record Packet(int hand, int before, int after, long product) {}

  // Ten cards out of seventy just fit, and drawing the odd word again is cheaper than using two.
  private static final long MAX_PRODUCT = 1L << 61;

  private Shuffle() {}

  /** The draws of the even and of the odd games. */
  public static List<Draws> drawsOf(Block block) {
    return List.of(block.draws("even-deals"), block.draws("odd-deals"));
  }

  /** A whole game's packets. There are none if the rules reshuffle: see {@link Stock}. */
  public static List<Packet> packetsOf(Rules rules) {
    int hands = rules.reshuffles() ? 0 : rules.rounds() * rules.players();
    List<Packet> packets = new ArrayList<>();
    int left = rules.deck().size();
    for (int hand = 0; hand < hands; hand++) {
      int afterHand = left - rules.handSize();
      while (left > afterHand) {
        int before = left;
        long product = 1;
        while (left > afterHand && product <= MAX_PRODUCT / left) {
          product *= left--;
        }
        packets.add(new Packet(hand, before, left, product));
      }
    }
    return packets;
  }
}
