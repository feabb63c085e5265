package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Situation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses the card that ranks best in an order. */
public final class OrderPlayer implements Player {
  private record Line(Situation situation, int tier, boolean isGroup) {}

  private static final int PLACES = Rules.MAX_HAND_SIZE + 1;

  /** More than any card's gain, and than the number of any tier. */
  private static final long STEP = 1 << 16;

  private final SituationTests tests;
  private final List<Card> kinds;
  private final boolean hasTies;
  private final boolean situational;
  private final SeatRandom seatRandom;
  private final int[] plainTiers = new int[Card.KINDS];
  private final Line[][] lines = new Line[Card.KINDS][0];
  private final int[] plainRanks = new int[Card.KINDS];
  private final int[] tieBreaks = new int[Card.KINDS];

  public OrderPlayer(Order order, Rules rules, SeatRandom seatRandom) {
    tests = new SituationTests(rules);
    kinds = rules.cards();
    hasTies = order.hasTies();
    situational = order.isSituational();
    this.seatRandom = seatRandom;
    Arrays.fill(plainTiers, order.tiers().size());
    Arrays.setAll(tieBreaks, card -> card);
    for (int tier = 0; tier < order.tiers().size(); tier++) {
      for (Entry entry : order.tiers().get(tier)) {
        for (Card card : entry.cards()) {
          addEntry(card.index(), entry, tier);
        }
      }
    }
    Arrays.setAll(plainRanks, card -> plainTiers[card] * Card.KINDS + card);
  }

  @Override
  public void startGame() {
    if (!hasTies) {
      return;
    }
    List<Card> shuffled = new ArrayList<>();
    kinds.forEach(card -> shuffled.add(seatRandom.below(shuffled.size() + 1), card));
    for (int place = 0; place < shuffled.size(); place++) {
      int card = shuffled.get(place).index();
      tieBreaks[card] = place;
      plainRanks[card] = plainTiers[card] * Card.KINDS + place;
    }
  }

  /** A plain order finds its card in one pass over the hand. */
  @Override
  public int pick(Position position, int seat, Hand hand) {
    if (situational) {
      return hand.placeOf(choose(position, seat, hand.kinds()));
    }
    int least = Integer.MAX_VALUE;
    for (int place = 0; place < hand.size(); place++) {
      least = Math.min(least, plainRanks[hand.at(place).index()] * PLACES + place);
    }
    return least % PLACES;
  }

  @Override
  public Card choose(Position position, int seat, long offered) {
    Card best = Card.firstOf(offered);
    long bestRank = Long.MAX_VALUE;
    for (long rest = offered; rest != 0; rest &= rest - 1) {
      Card card = Card.firstOf(rest);
      long rank = rankOf(card, position, seat) * Card.KINDS + tieBreaks[card.index()];
      best = rank < bestRank ? card : best;
      bestRank = Math.min(rank, bestRank);
    }
    return best;
  }

  /**
   * A card's rank in this position, where lower is better. It is the rank of the best line that
   * applies. The card's plain line applies unless a line that can lower the card does.
   */
  public long rankOf(Card card, Position position, int seat) {
    int plain = plainTiers[card.index()];
    long best = Long.MAX_VALUE;
    for (Line line : lines[card.index()]) {
      if (tests.holds(line.situation(), card, position, seat)) {
        long rank =
            line.isGroup()
                ? rankInGroup(line.tier(), tests.gain(card, position, seat), plain)
                : rankOfTier(line.tier());
        best = Math.min(best, rank);
        if (line.tier() < plain || !line.situation().onlyRaises()) {
          return best;
        }
      }
    }
    return Math.min(best, rankOfTier(plain));
  }

  static long rankOfTier(int tier) {
    return tier * STEP * STEP;
  }

  /** Within a group's line, the higher gain comes first, and then the better plain tier. */
  static long rankInGroup(int tier, int gain, int plainTier) {
    return rankOfTier(tier) - gain * STEP + plainTier;
  }

  private void addEntry(int card, Entry entry, int tier) {
    if (entry.isPlain()) {
      plainTiers[card] = tier;
    } else {
      lines[card] = Arrays.copyOf(lines[card], lines[card].length + 1);
      lines[card][lines[card].length - 1] = new Line(entry.situation(), tier, entry.isGroup());
    }
  }
}
