package example.games;

import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Two seats bid a card of their hidden hands at once, and the higher takes the prize. The seats are
 * alike. A parameter breaks one rule of the interface.
 */
public final class Bids implements Game<Integer> {
  static final Parameter<Bug> BUG = Parameter.choice("bug", "What is broken.", Bug.NONE);
  static final Parameter<Integer> HAND = Parameter.whole("hand", "Cards.", 4, 1, 20);
  static final Parameter<Integer> HIGHEST = Parameter.whole("highest", "Card.", 4, 1, 99);

  /** A way to break a rule. */
  public enum Bug {
    NONE,
    SHARES_HAND,
    SHARES_PRIZES,
    REDRAWS_OWN_HAND,
    NEVER_REDRAWS,
    KEEPS_BID,
    UNSEEDED_COPY,
    NO_VIEW,
    NEVER_ENDS,
    OWN_GENERATOR,
    THROWS
  }

  @Override
  public String name() {
    return "bids";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(BUG, HAND, HIGHEST);
  }

  @Override
  public State<Integer> start(Settings settings, Draws draws) {
    Auction game = new Auction(settings.get(BUG), settings.get(HIGHEST));
    game.hands.add(game.deal(settings.get(HAND), draws));
    game.hands.add(game.deal(settings.get(HAND), draws));
    IntStream.rangeClosed(1, settings.get(HAND)).forEach(game.prizes::add);
    return game;
  }

  private static final class Auction implements State<Integer> {
    private final Bug bug;
    private final int highest;
    private final List<List<Integer>> hands = new ArrayList<>();
    private List<Integer> prizes = new ArrayList<>();
    private int[] points = new int[2];
    private int bid;

    Auction(Bug bug, int highest) {
      this.bug = bug;
      this.highest = highest;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public int actor() {
      return bid == 0 ? 0 : 1;
    }

    @Override
    public List<Integer> moves() {
      return hands.get(actor());
    }

    @Override
    public void play(Integer card, Draws draws) {
      if (bid == 0) {
        bid = card;
        return;
      }
      if (bug != Bug.NEVER_ENDS) {
        hands.get(0).remove(Integer.valueOf(bid));
        hands.get(1).remove(/* element */ card);
        int prize = prizes.isEmpty() ? 0 : prizes.removeLast();
        points[bid > card ? 0 : 1] += bid == card ? 0 : prize;
      }
      bid = bug == Bug.THROWS ? hands.get(0).getFirst() * 0 : 0;
    }

    @Override
    public double score(int seat) {
      return points[seat];
    }

    @Override
    public State<Integer> copyFor(int seat, Draws draws) {
      Auction copy = new Auction(bug, highest);
      copy.points = points.clone();
      copy.prizes = bug == Bug.SHARES_PRIZES ? prizes : new ArrayList<>(prizes);
      for (int each = 0; each < 2; each++) {
        List<Integer> hand = hands.get(each);
        boolean kept = each == seat ? bug != Bug.REDRAWS_OWN_HAND : bug == Bug.NEVER_REDRAWS;
        copy.hands.add(
            !kept
                ? deal(
                    hand.size(), bug == Bug.UNSEEDED_COPY ? Draws.seeded(System.nanoTime()) : draws)
                : bug == Bug.SHARES_HAND ? hand : new ArrayList<>(hand));
      }
      List<Integer> first = copy.hands.getFirst();
      boolean known = bid == 0 || seat == 0 || bug == Bug.KEEPS_BID;
      copy.bid = known ? bid : first.get(draws.below(first.size()));
      return copy;
    }

    @Override
    public String view(int seat) {
      if (bug == Bug.NO_VIEW) {
        return "";
      }
      return "Points %s to %s. Your hand %s.%s"
          .formatted(
              points[0], points[1], hands.get(seat), seat == 0 && bid > 0 ? " You bid " + bid : "");
    }

    List<Integer> deal(int cards, Draws draws) {
      Draws source = bug == Bug.OWN_GENERATOR ? Draws.seeded(System.nanoTime()) : draws;
      return new ArrayList<>(
          IntStream.range(0, cards).mapToObj(_ -> 1 + source.below(highest)).sorted().toList());
    }
  }
}
