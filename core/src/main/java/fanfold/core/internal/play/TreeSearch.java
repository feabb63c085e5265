package fanfold.core.internal.play;

import fanfold.core.Draws;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each simulation
 * starts from a fresh {@code copyFor}, follows the tree, and plays on at random.
 *
 * <p>Luck would drown the differences between moves, so three things differ from the textbook:
 *
 * <ul>
 *   <li>The moves on offer race in heats, each of which drops the worse half (Karnin, Koren and
 *       Somekh, 2013). So all that are left have the same number of simulations.
 *   <li>They play those on the same guesses, and with the same draws in each later turn.
 *   <li>The final lead counts beside the win, since it shows smaller differences.
 * </ul>
 */
public final class TreeSearch<M> implements Player<M> {
  /** How much of a reward is the lead. The rest is the win share. */
  private static final double WEIGHT_OF_LEAD = 0.7;

  /** A move's replies join the tree after this many visits. */
  private static final int VISITS_TO_EXPAND = 2;

  /** A simulation that is still going after this many moves is scored as it stands. */
  private static final int MOST_MOVES = 1_000;

  private final int simulations;
  private final boolean rivalsAreBlind;
  private final TurnDraws turns = new TurnDraws();
  private final Standings standings;
  private int played;
  private double squaredLeads;
  private double rewardOfAPoint;

  /**
   * Makes a player for one thread.
   *
   * @param rivalsAreBlind whether seats pick in secret. Rivals then stay out of the tree, where
   *     they would answer picks that they cannot see, and that would favour some seats.
   */
  public TreeSearch(int simulations, int players, boolean rivalsAreBlind) {
    this.simulations = simulations;
    this.rivalsAreBlind = rivalsAreBlind;
    standings = new Standings(players);
  }

  @Override
  public M choose(State<M> state, List<M> moves, Draws draws) {
    played = 0;
    squaredLeads = 0;
    rewardOfAPoint = 0;
    List<SearchNode<M>> field = shuffled(moves, state.actor(), draws);
    field = field.subList(0, Math.min(field.size(), Math.max(1, simulations)));
    while (field.size() > 1 && simulations - played >= field.size()) {
      int heats = Integer.SIZE - Integer.numberOfLeadingZeros(field.size() - 1);
      int guesses = Math.max(1, (simulations - played) / heats / field.size());
      for (int guess = 0; guess < guesses; guess++) {
        long seed = draws.nextLong();
        for (SearchNode<M> move : field) {
          simulate(state, move, seed);
        }
      }
      sortBestFirst(field);
      field = field.subList(0, (field.size() + 1) / 2);
    }
    return field.get(0).move;
  }

  /** A node for each distinct move, in random order. A hand may list the same card twice. */
  private List<SearchNode<M>> shuffled(List<M> moves, int seat, Draws draws) {
    List<SearchNode<M>> nodes = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      if (moves.indexOf(moves.get(i)) == i) {
        nodes.add(draws.below(nodes.size() + 1), new SearchNode<>(null, seat, moves.get(i)));
      }
    }
    return nodes;
  }

  /**
   * Sorts by reward, except that a move with significantly fewer wins than the best ranks lower
   * whatever its lead.
   */
  private void sortBestFirst(List<SearchNode<M>> field) {
    double mostWins = 0;
    for (SearchNode<M> move : field) {
      mostWins = Math.max(mostWins, move.wins);
    }
    // Two standard errors of a difference between two counts of wins are at most this.
    double enoughWins = mostWins - Math.sqrt(2.0 * field.get(0).visits);
    field.sort(
        Comparator.<SearchNode<M>, Boolean>comparing(move -> !move.alwaysWinsAtOnce())
            .thenComparingDouble(move -> -Math.min(move.wins, enoughWins))
            .thenComparingDouble(move -> -move.reward(1 - WEIGHT_OF_LEAD, rewardOfAPoint)));
  }

  private void simulate(State<M> real, SearchNode<M> first, long seed) {
    int searcher = first.seat;
    State<M> state = real.copyFor(searcher, turns.start(seed));
    state.play(first.move, turns.forMoveOf(searcher));
    SearchNode<M> node = first;
    boolean endsInTheTree = true;
    // One loop serves the tree and the play-out. Two separate loops run a tenth slower.
    for (int depth = 0; depth < MOST_MOVES; depth++) {
      List<M> moves = state.moves();
      if (moves.isEmpty()) {
        break;
      }
      int actor = state.actor();
      Draws draws = turns.forMoveOf(actor);
      // This is drawn inside the tree too, so that later draws do not depend on the tree's depth.
      int lot = draws.below(moves.size());
      endsInTheTree = node.visits >= VISITS_TO_EXPAND && (actor == searcher || !rivalsAreBlind);
      if (endsInTheTree) {
        node = node.select(actor, moves, lot, 1 - WEIGHT_OF_LEAD, rewardOfAPoint);
        state.play(node.move, draws);
      } else {
        state.play(moves.get(lot), draws);
      }
    }
    node.backUp(standings.read(state), endsInTheTree);
    rescale(standings.lead(searcher));
  }

  /**
   * Scales the reward for a point, so that leads from minus to plus their root mean square span
   * {@link #WEIGHT_OF_LEAD}.
   */
  private void rescale(double lead) {
    played++;
    squaredLeads += lead * lead;
    rewardOfAPoint = squaredLeads > 0 ? WEIGHT_OF_LEAD / (2 * Math.sqrt(squaredLeads / played)) : 0;
  }
}
