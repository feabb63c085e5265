package fanfold.games.sushigo.learning;

import fanfold.core.LruCache;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Scores each card as the sum of the weights of its {@link Features}. It takes the best, or else
 * draws one with a chance that grows exponentially with its score (a softmax policy).
 */
public final class PolicyPlayer implements Player {
  /** The relative chance of a card, by how far its score lies below the best. */
  private static final int[] CHANCES =
      IntStream.rangeClosed(0, 14 * Weights.UNIT)
          .map(gap -> (int) ((1 << 19) * StrictMath.exp(-gap / (double) Weights.UNIT)))
          .toArray();

  private static final LruCache<List<?>, int[]> WEIGHTS = new LruCache<>(8);

  private final Features features;
  private final int[] weights;
  private final Card[] cards = new Card[Card.KINDS];
  private final int[] scores = new int[Card.KINDS];
  private final int[] starts = new int[Card.KINDS + 1];
  private final int[] indexes = new int[Card.KINDS * Features.MOST];
  private final SplitMix64 random = new SplitMix64();
  private boolean draws;
  private long seed;
  private @Nullable Gradient gradient;

  public PolicyPlayer(Rules rules, int[] weights) {
    features = new Features(rules);
    this.weights = weights;
  }

  /** The player named {@code regular}. */
  public static PolicyPlayer regular(Match match) {
    Rules rules = match.rules();
    int[] weights =
        WEIGHTS.get(
            List.of(rules, match.weights()),
            () ->
                (match.weights().isEmpty()
                        ? Weights.nearest(rules)
                        : Weights.parse(match.weights()))
                    .flatFor(rules));
    return new PolicyPlayer(rules, weights);
  }

  /**
   * From now on, samples each card from the softmax instead of taking the best. A draw depends only
   * on the seed, the turn and the seat, so playouts of different picks stay alike for as long as
   * they can.
   */
  public void drawWith(long newSeed) {
    draws = true;
    seed = newSeed;
  }

  /** Records each sampled choice in this gradient. */
  public void learnInto(Gradient notes) {
    gradient = notes;
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    return hand.placeOf(choose(position, seat, hand.kinds(), Features.Purpose.PICK));
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    return choose(position, seat, kinds, Features.Purpose.OTHER);
  }

  @Override
  public Card chooseSecond(Position position, int seat, long kinds) {
    return choose(position, seat, kinds, Features.Purpose.SECOND_CARD);
  }

  @Override
  public Card chooseToAskFor(Position position, int seat, long kinds) {
    return choose(position, seat, kinds, Features.Purpose.ASK);
  }

  private Card choose(Position position, int seat, long kinds, Features.Purpose purpose) {
    if (Long.bitCount(kinds) == 1) {
      return Card.firstOf(kinds);
    }
    features.look(position, seat, purpose);
    int options = 0;
    int best = 0;
    for (long rest = kinds; rest != 0; rest &= rest - 1, options++) {
      cards[options] = Card.firstOf(rest);
      int end = features.describe(cards[options], indexes, starts[options]);
      int score = 0;
      for (int place = starts[options]; place < end; place++) {
        score += weights[indexes[place]];
      }
      starts[options + 1] = end;
      scores[options] = score;
      best = score > scores[best] ? options : best;
    }
    if (draws) {
      int moment =
          (position.round() * Rules.MAX_HAND_SIZE + position.turn()) * Rules.MAX_PLAYERS + seat;
      random.restart(seed + 2L * moment + (purpose == Features.Purpose.PICK ? 0 : 1));
      best = draw(options, scores[best]);
    }
    return cards[best];
  }

  /** Samples an option from the softmax. This overwrites the scores with relative chances. */
  private int draw(int options, int bestScore) {
    int total = 0;
    for (int option = 0; option < options; option++) {
      scores[option] = CHANCES[Math.min(bestScore - scores[option], CHANCES.length - 1)];
      total += scores[option];
    }
    int drawn = 0;
    for (int left = random.below(total) - scores[0]; left >= 0; left -= scores[drawn]) {
      drawn++;
    }
    for (int option = 0; gradient != null && option < options; option++) {
      int surprise =
          (option == drawn ? Gradient.CERTAIN : 0)
              - (scores[option] * Gradient.CERTAIN + total / 2) / total;
      for (int place = starts[option]; surprise != 0 && place < starts[option + 1]; place++) {
        gradient.note(indexes[place], surprise);
      }
    }
    return drawn;
  }
}
