package fanfold.games.sushigo.search;

import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Scorer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Guesses at a seat's chance of winning the game, when a round has just been played. */
public final class Outlook {
  private static final int DESSERT_SAMPLES = 48;

  private static final int MOST_REMEMBERED = 50_000;

  private final Rules rules;
  private final Scorer eachRound;
  private final Scorer desserts;
  private final List<Card> dessertDeck;
  private final List<Card> dessertKinds;
  private final double dessertsARound;
  private final Position future;
  private final SplitMix64 random = new SplitMix64();
  private final Map<Long, double[]> expectedDesserts = new HashMap<>();
  private final double[] totals;

  public Outlook(Rules rules) {
    this.rules = rules;
    eachRound = new Scorer(rules.scoring(false));
    desserts = new Scorer(rules.scoring(true));
    dessertDeck = rules.deck().stream().filter(Card::isDessert).toList();
    dessertKinds = dessertDeck.stream().distinct().toList();
    double inDeck = rules.reshuffles() ? rules.dessertsAdded().getFirst() : dessertDeck.size();
    dessertsARound =
        rules.players()
            * rules.handSize()
            * inDeck
            / (rules.deck().size() - dessertDeck.size() + inDeck);
    future = new Position(rules);
    totals = new double[rules.players()];
  }

  /**
   * A softmax of the totals that the seats can expect, which is the flatter the more rounds are
   * left.
   *
   * @param doubt how many points the totals may be off by even after the last round
   */
  public double chance(Position position, int seat, double doubt) {
    double[] toCome = expectedDesserts(position);
    for (int each = 0; each < totals.length; each++) {
      // Dessert cards break a tie, and so count for less than a point.
      totals[each] =
          position.score(each)
              + eachRound.points(position.table(each))
              + toCome[each]
              + position.table(each).dessertCards() / (double) Scorer.MOST_CARDS;
    }
    double scale = Math.max(doubt, rules.handSize() / 2.0 * Math.sqrt(position.roundsLeft()));
    double odds = 0;
    for (double total : totals) {
      odds += total == totals[seat] ? 1 : StrictMath.exp((total - totals[seat]) / scale);
    }
    return 1 / odds;
  }

  /** A seat's lead over the next, at the last call of {@link #chance}. */
  double lead(int seat) {
    return totals[seat] - totals[(seat + 1) % totals.length];
  }

  private double[] expectedDesserts(Position position) {
    long key = position.roundsLeft();
    for (int seat = 0; seat < totals.length; seat++) {
      for (int kind = 0; kind < dessertKinds.size(); kind++) {
        key = SplitMix64.mix(key) + position.table(seat).count(dessertKinds.get(kind));
      }
    }
    if (expectedDesserts.size() > MOST_REMEMBERED) {
      expectedDesserts.clear();
    }
    return expectedDesserts.computeIfAbsent(key, seed -> sampleDesserts(position, seed));
  }

  /** The desserts of the rounds left go to the seats at random. */
  private double[] sampleDesserts(Position position, long seed) {
    random.restart(seed);
    int samples = position.roundsLeft() == 0 ? 1 : DESSERT_SAMPLES;
    double[] points = new double[totals.length];
    for (int sample = 0; sample < samples; sample++) {
      future.startGame(0);
      for (int seat = 0; seat < totals.length; seat++) {
        for (Card kind : dessertKinds) {
          for (int held = position.table(seat).count(kind); held > 0; held--) {
            future.table(seat).keep(kind);
          }
        }
      }
      for (int more = (int) (dessertsARound * position.roundsLeft() + (double) sample / samples);
          more > 0;
          more--) {
        future
            .table(random.below(totals.length))
            .keep(dessertDeck.get(random.below(dessertDeck.size())));
      }
      for (int seat = 0; seat < totals.length; seat++) {
        points[seat] += desserts.points(future.table(seat)) / (double) samples;
      }
    }
    return points;
  }
}
