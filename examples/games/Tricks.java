import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A game of tricks with hidden hands. Each seat in turn plays any card, and the highest takes the
 * trick: the first of them in a tie, and a 1 if the trick also has a 9. It scores a point, and the
 * taker leads next. The deck has four of each card from 1 to 9, and a 5 in a trick adds a prize.
 */
public final class Tricks implements Game<Integer> {
  static final Parameter<Integer> PLAYERS = Parameter.whole("players", "The seats.", 3, 2, 5);
  static final Parameter<Integer> HAND = Parameter.whole("hand", "Cards in a hand.", 6, 1, 7);
  static final Parameter<Integer> PRIZE = Parameter.whole("prize", "Points for a 5.", 2, 0, 20);

  public String name() {
    return "tricks";
  }

  public List<Parameter<?>> parameters() {
    return List.of(PLAYERS, HAND, PRIZE);
  }

  public State<Integer> start(Settings settings, Draws draws) {
    Table table = new Table(settings.get(PRIZE), new int[settings.get(PLAYERS)]);
    for (int card = 0; card < 36; card++) {
      table.deck.add(1 + card / 4);
    }
    for (int seat = 0; seat < table.players(); seat++) {
      table.hands.add(table.deal(settings.get(HAND), draws));
    }
    return table;
  }

  static final class Table implements State<Integer> {
    final int prize;
    final int[] points;
    final List<Integer> deck = new ArrayList<>();
    final List<List<Integer>> hands = new ArrayList<>();
    final List<Integer> trick = new ArrayList<>();
    int leader;

    Table(int prize, int[] points) {
      this.prize = prize;
      this.points = points;
    }

    public int players() {
      return points.length;
    }

    public int actor() {
      return (leader + trick.size()) % players();
    }

    public List<Integer> moves() {
      return hands.get(actor());
    }

    public void play(Integer card, Draws draws) {
      hands.get(actor()).remove(card);
      trick.add(card);
      if (trick.size() == players()) {
        int highest = 0;
        int value = 1;
        for (int each : trick) {
          highest = Math.max(highest, each);
          value += each == 5 ? prize : 0;
        }
        int best = highest == 9 && trick.contains(1) ? 1 : highest;
        leader = (leader + trick.indexOf(best)) % players();
        points[leader] += value;
        trick.clear();
      }
    }

    public double score(int seat) {
      return points[seat];
    }

    /** The other hands go back into the deck, and are dealt again. */
    public State<Integer> copyFor(int seat, Draws draws) {
      Table copy = new Table(prize, points.clone());
      copy.leader = leader;
      copy.trick.addAll(trick);
      copy.deck.addAll(deck);
      for (int other = 0; other < players(); other++) {
        copy.deck.addAll(other == seat ? List.of() : hands.get(other));
      }
      for (int other = 0; other < players(); other++) {
        List<Integer> hand = hands.get(other);
        copy.hands.add(other == seat ? new ArrayList<>(hand) : copy.deal(hand.size(), draws));
      }
      return copy;
    }

    public String view(int seat) {
      return "Points %s. Seat %s leads. Trick %s. Your hand %s."
          .formatted(Arrays.toString(points), leader + 1, trick, hands.get(seat));
    }

    List<Integer> deal(int cards, Draws draws) {
      List<Integer> hand = new ArrayList<>();
      while (hand.size() < cards) {
        hand.add(deck.remove(draws.below(deck.size())));
      }
      hand.sort(Comparator.naturalOrder());
      return hand;
    }
  }
}
