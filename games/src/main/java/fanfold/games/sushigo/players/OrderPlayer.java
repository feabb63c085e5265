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
  private record SituationalRank(Situation situation, int tier) {}

  // The tier, the tie-break and the card are packed into one int, this many bits each, so
  // that the minimum is the best choice.
  private static final int FIELD_BITS = 6;
  private static final int CARD_MASK = (1 << FIELD_BITS) - 1;

  private final List<Card> kinds;
  private final boolean hasTies;
  private final SeatRandom seatRandom;
  private final int[] tiers = new int[Card.KINDS];
  private final SituationalRank[][] situationalRanks = new SituationalRank[Card.KINDS][0];
  private final int[] ranks = new int[Card.KINDS];
  private final int[] tieBreaks = new int[Card.KINDS];
  private final boolean situational;

  public OrderPlayer(Order order, Rules rules, SeatRandom seatRandom) {
    kinds = rules.cards();
    hasTies = order.hasTies();
    situational = order.isSituational();
    this.seatRandom = seatRandom;
    Arrays.fill(tiers, order.tiers().size());
    Arrays.setAll(tieBreaks, card -> card);
    for (int tier = 0; tier < order.tiers().size(); tier++) {
      for (Entry entry : order.tiers().get(tier)) {
        for (Card card : entry.cards()) {
          addEntry(card.index(), entry, tier);
        }
      }
    }
    Arrays.setAll(ranks, card -> packed(tiers[card], card));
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
      ranks[card] = packed(tiers[card], card);
    }
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    return situational
        ? hand.placeOf(choose(position, seat, hand.kinds()))
        : hand.placeOfLeast(ranks);
  }

  @Override
  public Card choose(Position position, int seat, long offered) {
    int best = Integer.MAX_VALUE;
    for (long rest = offered; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      best = Math.min(best, situational ? packed(tierOf(card, position, seat), card) : ranks[card]);
    }
    return Card.of(best & CARD_MASK);
  }

  private int packed(int tier, int card) {
    return (tier << FIELD_BITS | tieBreaks[card]) << FIELD_BITS | card;
  }

  public int tierOf(int card, Position position, int seat) {
    for (SituationalRank rank : situationalRanks[card]) {
      if (SituationTests.holds(rank.situation(), Card.of(card), position, seat)) {
        return rank.tier();
      }
    }
    return tiers[card];
  }

  private void addEntry(int card, Entry entry, int tier) {
    if (entry.isPlain()) {
      tiers[card] = tier;
    } else {
      situationalRanks[card] =
          Arrays.copyOf(situationalRanks[card], situationalRanks[card].length + 1);
      situationalRanks[card][situationalRanks[card].length - 1] =
          new SituationalRank(entry.situation(), tier);
    }
  }
}
