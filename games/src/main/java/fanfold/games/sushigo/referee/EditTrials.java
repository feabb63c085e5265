package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.Trials;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.players.OrderEdits;
import fanfold.games.sushigo.players.OrderEdits.Option;
import fanfold.games.sushigo.players.OrderPlayer;
import fanfold.games.sushigo.players.SeatRandom;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.search.Outlook;
import fanfold.games.sushigo.search.Playouts;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures every {@linkplain OrderEdits edit} of an order at once. A trial is one turn of a game in
 * which seat 0 plays by the order. For each choice of that turn, the round is played out after
 * every card on offer, with the same hands, and valued by the seat's {@link Outlook}.
 */
public final class EditTrials implements Trials {
  /** The row of counts with the {@linkplain OrderEdits#sums sums}. */
  public static final String GAINS = "gains";

  /** The sums count so many units to a win, which keeps them whole. */
  public static final int UNITS = 1000;

  /**
   * The points by which the {@link Outlook} takes the totals to be uncertain. A narrow win then
   * counts for little more than a narrow loss, which makes the values less noisy.
   */
  private static final double POINTS_OF_NOISE = 8;

  private final OrderPlayer byOrder;
  private final Player later;
  private final OrderEdits edits;
  private final Dealer dealer;
  private final GameRunner runner;
  private final Deviator deviator = new Deviator();
  private final Playouts playouts;
  private final Outlook outlook;
  private Draws seeds = Draws.named("");
  private int turnsLeft;
  private long turns;

  /**
   * Prepares the trials. The order must have no ties. The match must not suit the kernel, because
   * the kernel's draws can be used only once.
   *
   * @param thenRegular whether a play-out leaves the seat's later turns to {@code regular}
   */
  public EditTrials(Match match, Order order, boolean thenRegular) {
    Rules rules = match.rules();
    byOrder = new OrderPlayer(order, rules, new SeatRandom.Sequential());
    later = thenRegular ? PolicyPlayer.regular(match) : byOrder;
    edits = new OrderEdits(order, rules);
    dealer = new Dealer(match, List.of(order));
    dealer.seat(0, new Examiner());
    runner = new GameRunner(rules, GameListener.NONE);
    playouts = new Playouts(rules, deviator, dealer::opponent);
    outlook = new Outlook(rules);
  }

  @Override
  public void play(Block block) {
    seeds = block.draws("playouts");
    dealer.startBlock(block);
    turnsLeft = block.trials();
    while (turnsLeft > 0) {
      dealer.next();
      dealer.play(runner, 0);
    }
    turns += block.trials();
  }

  @Override
  public List<Tally> tallies() {
    return List.of(Tally.of(turns).withCounts(GAINS, edits.sums()));
  }

  private void examine(Position position) {
    long seed = seeds.nextLong();
    deviator.choices.clear();
    deviator.taken.clear();
    int usual = valueOf(position, seed, Deviator.NEVER, Card.EGG);
    for (int choice = 0; choice < deviator.choices.size(); choice++) {
      Option[] options = deviator.choices.get(choice);
      for (Option option : options) {
        boolean taken = option.card == deviator.taken.get(choice);
        option.value = taken ? usual : valueOf(position, seed, choice, option.card);
      }
      edits.credit(options);
    }
  }

  private int valueOf(Position position, long seed, int choice, Card card) {
    deviator.plan(position.turn(), choice, card);
    return (int)
        Math.round(
            UNITS * outlook.chance(playouts.finishRound(position, 0, seed), 0, POINTS_OF_NOISE));
  }

  /** Plays the real game by the order, and examines each turn first. */
  private final class Examiner implements Player {
    @Override
    public int pick(Position position, int seat, Hand hand) {
      if (turnsLeft-- > 0 && hand.size() > 1) {
        examine(position);
      }
      return byOrder.pick(position, seat, hand);
    }

    @Override
    public Card choose(Position position, int seat, long kinds) {
      return byOrder.choose(position, seat, kinds);
    }
  }

  /**
   * Plays by the order, except in one choice of one turn. A turn has several where it uses an
   * action card. Without a deviation, it notes that turn's choices.
   */
  private final class Deviator implements Player {
    static final int NEVER = -1;

    final List<Option[]> choices = new ArrayList<>();
    final List<Card> taken = new ArrayList<>();
    private int turn;
    private int deviation;
    private Card instead = Card.EGG;
    private int made;

    void plan(int atTurn, int atChoice, Card card) {
      turn = atTurn;
      deviation = atChoice;
      instead = card;
      made = 0;
    }

    Player in(Position position) {
      return position.turn() == turn ? this::chooseNow : later;
    }

    @Override
    public int pick(Position position, int seat, Hand hand) {
      return in(position).pick(position, seat, hand);
    }

    @Override
    public Card choose(Position position, int seat, long kinds) {
      return in(position).choose(position, seat, kinds);
    }

    @Override
    public Card chooseSecond(Position position, int seat, long kinds) {
      return in(position).chooseSecond(position, seat, kinds);
    }

    @Override
    public Card chooseToAskFor(Position position, int seat, long kinds) {
      return in(position).chooseToAskFor(position, seat, kinds);
    }

    private Card chooseNow(Position position, int seat, long kinds) {
      Card card = byOrder.choose(position, seat, kinds);
      if (Long.bitCount(kinds) == 1) {
        return card;
      } else if (deviation == NEVER) {
        choices.add(edits.optionsOf(kinds, position, seat));
        taken.add(card);
      }
      // A rival who plays at random may have led to another choice than the one that was noted.
      return made++ == deviation && (kinds & instead.bit()) != 0 ? instead : card;
    }
  }
}
