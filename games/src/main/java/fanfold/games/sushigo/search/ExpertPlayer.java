package fanfold.games.sushigo.search;

import static java.util.Objects.requireNonNull;

import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.TurnRunner;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.players.ScriptedPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Searches on top of the {@code regular} policy. It guesses at the hands that it has not held,
 * plays the round out after each move, and takes the move with the best {@link Outlook}. The worse
 * moves drop out as the guesses go on. With two players, it solves the {@link Endgame} instead.
 */
public final class ExpertPlayer implements Player {
  private static final int HEATS = 3;
  private static final int GUESSES_A_HEAT = 16;

  /** A playout is only one way that the round may go, so a win by a point is not certain. */
  private static final double DOUBT = 2;

  private final PolicyPlayer regular;
  private final PolicyPlayer inPlayouts;
  private final ScriptedPlayer self;
  private final ScriptedPlayer selfInPlayouts;
  private final Outlook outlook;
  private final Endgame endgame;
  private final Position guess;
  private final Position playout;
  private final TurnRunner turn;
  private List<Move> row = List.of();

  public ExpertPlayer(Match match) {
    Rules rules = match.rules();
    regular = PolicyPlayer.regular(match);
    inPlayouts = PolicyPlayer.regular(match);
    self = new ScriptedPlayer(regular);
    selfInPlayouts = new ScriptedPlayer(regular);
    outlook = new Outlook(rules);
    endgame = new Endgame(rules, outlook);
    guess = new Position(rules);
    playout = new Position(rules);
    turn = new TurnRunner(playout, GameListener.NONE);
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    if (position.hasHeld(1) && Endgame.suits(position)) {
      // The copy keeps the position before the reveal, for a second card that is chosen after it.
      guess.copy(position, 0);
      Endgame.Solution solution = endgame.solve(guess, seat);
      row =
          solution
              .rows()
              .get(solution.game().rowAt(position.random().below(1 << 30) / (double) (1 << 30)));
    } else {
      row = List.of(search(position, seat));
    }
    // Declaring a wasabi as the second card would make it the first.
    self.plan(
        row.stream()
            .filter(move -> move.second() != Card.WASABI)
            .findFirst()
            .orElse(row.getFirst()),
        position);
    return self.pick(position, seat, hand);
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    return self.choose(position, seat, kinds);
  }

  @Override
  public Card chooseSecond(Position position, int seat, long kinds) {
    return self.chooseSecond(position, seat, kinds);
  }

  @Override
  public Card chooseToAskFor(Position position, int seat, long kinds) {
    return regular.chooseToAskFor(position, seat, kinds);
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    if (row.size() == 1) {
      return planned;
    }
    Hand before = guess.hand(1 - seat);
    Card shown =
        before.cards().stream()
            .filter(card -> before.count(card) > position.hand(1 - seat).count(card))
            .findFirst()
            .orElseGet(() -> before.at(0));
    return requireNonNull(endgame.bestOf(row, guess, shown).second());
  }

  private Move search(Position position, int seat) {
    List<Move> moves = Move.legal(position, seat);
    Map<Move, Double> chances = new HashMap<>();
    for (int each = 0; each < position.players(); each++) {
      turn.seat(each, each == seat ? selfInPlayouts : inPlayouts);
    }
    for (int heat = 1; heat <= HEATS && moves.size() > 1; heat++) {
      for (int i = 0; i < GUESSES_A_HEAT; i++) {
        guess.guess(position, seat, position.random().nextLong());
        long seed = position.random().nextLong();
        for (Move move : moves) {
          chances.merge(move, chanceAfter(move, seat, seed), Double::sum);
        }
      }
      int kept = heat == HEATS ? 1 : Math.clamp(moves.size() / 2 + 1L, 2, 4);
      moves =
          moves.stream()
              .sorted(Comparator.comparingDouble(move -> -requireNonNull(chances.get(move))))
              .limit(kept)
              .toList();
    }
    return moves.getFirst();
  }

  private double chanceAfter(Move move, int seat, long seed) {
    playout.copy(guess, seed);
    inPlayouts.drawWith(seed);
    selfInPlayouts.plan(move, playout);
    turn.finishRound();
    return outlook.chance(playout, seat, DOUBT);
  }
}
