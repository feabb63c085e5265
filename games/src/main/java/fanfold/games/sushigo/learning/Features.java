package fanfold.games.sushigo.learning;

import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Situation;
import fanfold.games.sushigo.table.Gains;
import java.util.List;

/**
 * What the {@code regular} player weighs: how far it and the next player have got with a card's
 * dish, how many more of the dish it knows to be coming, the turn and the round.
 */
final class Features {
  /** The most indexes that describe one card. */
  static final int MOST = 8;

  /** What a card is chosen for. */
  enum Purpose {
    PICK,
    SECOND_CARD,
    ASK,
    OTHER
  }

  private static final int STAGES = 8;
  private static final int HAND_SIZES = 10;
  private static final int PHASES = 3;
  private static final int OTHERS_IN_HAND = 3;
  private static final int COMING = 4;
  private static final int STANDINGS = 5;
  private static final int GAINS = 12;

  // A card's row holds these tables, one after another.
  private static final int BY_STAGE = 0;
  private static final int BY_HAND_SIZE = BY_STAGE + STAGES;
  private static final int BY_STAGE_AND_HAND_SIZE = BY_HAND_SIZE + HAND_SIZES;
  private static final int BY_SUPPLY = BY_STAGE_AND_HAND_SIZE + STAGES * HAND_SIZES;
  private static final int BY_NEXT_PLAYER = BY_SUPPLY + STAGES * OTHERS_IN_HAND * COMING * PHASES;
  private static final int BY_STANDING =
      BY_NEXT_PLAYER + STAGES * OTHERS_IN_HAND * (COMING - 1) * PHASES;
  private static final int BY_GAIN = BY_STANDING + STAGES * STANDINGS * PHASES;
  private static final int BY_PURPOSE = BY_GAIN + GAINS;

  /** How many weights a card has. Stored weights depend on every table above, and on its place. */
  static final int ROW = BY_PURPOSE + 2 * Purpose.values().length;

  private static final long NIGIRI = Card.setOf(Dish.NIGIRI);

  private final int[] rowOf = new int[Card.KINDS];
  private final DishCounts inHand = new DishCounts();
  private final DishCounts coming = new DishCounts();
  private final DishProgress progress;
  private final Gains gains;
  private final boolean coloursCount;
  private Position position;
  private int seat;
  private int next;
  private int handSize;
  private int phase;
  private int purpose;

  /** The best nigiri to come, from 1 for an egg to 3 for a squid. A wasabi needs that. */
  private int bestNigiri;

  Features(Rules rules) {
    List<Card> cards = rules.faces();
    cards.forEach(card -> rowOf[card.index()] = cards.indexOf(card) * ROW);
    gains = Gains.under(rules);
    progress = new DishProgress(rules, gains, STAGES, STANDINGS);
    coloursCount = rules.has(Card.TEA) || rules.has(Card.SOY_SAUCE);
    position = new Position(rules);
  }

  /** Takes in what the seat can see, before its cards are described. */
  @SuppressWarnings("EnumOrdinal")
  void look(Position seen, int own, Purpose choice) {
    position = seen;
    seat = own;
    purpose = choice.ordinal();
    int players = position.players();
    int cards = position.cardsInHand();
    next = position.leftOf(seat, 1);
    handSize = Math.min(cards, HAND_SIZES) - 1;
    phase = !position.hasHeld(players - 1) ? 0 : cards > Situation.LATE_HAND ? 1 : 2;
    inHand.clear();
    coming.clear();
    long nigiri = inHand.add(position.hand(seat)) & (cards > players ? NIGIRI : 0);
    for (int left = 1; left < players && position.hasHeld(left); left++) {
      // A hand counts if it will come round again. A spoon can reach into any.
      if (cards > players - left || choice == Purpose.ASK) {
        nigiri |= coming.add(position.hand(position.leftOf(seat, left))) & NIGIRI;
      }
    }
    bestNigiri = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(nigiri) - Card.EGG.index());
  }

  /**
   * Writes a card's indexes into the weights from this place on, and returns the place after them.
   */
  int describe(Card card, int[] indexes, int start) {
    int row = rowOf[card.index()];
    int stage = progress.stage(card, position.table(seat));
    int others = Math.max(0, inHand.upToThree(card.dish()) - 1);
    int toCome = card == Card.WASABI ? bestNigiri : coming.upToThree(card.dish());
    int nextStage = progress.stage(card, position.table(next));
    int place = start;
    indexes[place++] = row + BY_STAGE + stage;
    indexes[place++] = row + BY_HAND_SIZE + handSize;
    indexes[place++] = row + BY_STAGE_AND_HAND_SIZE + stage * HAND_SIZES + handSize;
    indexes[place++] =
        row + BY_SUPPLY + ((stage * OTHERS_IN_HAND + others) * COMING + toCome) * PHASES + phase;
    indexes[place++] =
        row
            + BY_NEXT_PLAYER
            + ((nextStage * OTHERS_IN_HAND + others) * (COMING - 1) + Math.min(toCome, COMING - 2))
                * PHASES
            + phase;
    if (progress.hasStanding(card)) {
      int when = card.isDessert() ? Math.min(position.roundsLeft(), PHASES - 1) : phase;
      indexes[place++] =
          row
              + BY_STANDING
              + (stage * STANDINGS + progress.standing(card, position.table(seat))) * PHASES
              + when;
    }
    if (coloursCount) {
      indexes[place++] =
          row + BY_GAIN + Math.clamp(gains.of(card, position.table(seat)) + 1L, 0, GAINS - 1);
    }
    if (purpose > 0) {
      indexes[place++] = row + BY_PURPOSE + 2 * purpose + Math.min(toCome, 1);
    }
    return place;
  }
}
