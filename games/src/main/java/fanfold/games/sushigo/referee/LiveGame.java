package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.engine.GameRecorder;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** A game in which a person has seat 0. */
public final class LiveGame {
  /** Asks a person for choices, and tells them what happens. */
  public interface Person {
    /** One of the position's moves. */
    Move move(VisiblePosition position);

    /** One of these cards, for a menu or a special order. */
    Card choose(List<Card> offered);

    /** The card to ask for with a spoon, or the spoon to keep it. */
    Card askFor(List<Card> offered);

    /** Every seat's pick. The rivals' hands in it are not for the person to see. */
    void turnEnded(List<Game.Pick> picks);

    void roundEnded(Game.Round round, List<Integer> scores);
  }

  private LiveGame() {}

  public static Game play(Match match, long seed, Person person) {
    Dealer dealer = new Dealer(match, List.of(Strategy.Named.GREEDY));
    dealer.seat(0, playerOf(person));
    GameRecorder recorder =
        new GameRecorder() {
          @Override
          public void onTurnEnd(Position position) {
            super.onTurnEnd(position);
            person.turnEnded(lastTurn());
          }

          @Override
          public void onRoundEnd(Position position) {
            super.onRoundEnd(position);
            person.roundEnded(
                lastRound(),
                IntStream.range(0, position.players()).mapToObj(position::score).toList());
          }
        };
    GameRunner runner = new GameRunner(match.rules(), recorder);
    dealer.startBlock(new Block(seed, "play", 0, 1));
    dealer.next();
    dealer.play(runner, 0);
    return recorder.takeGame(runner);
  }

  private static Player playerOf(Person person) {
    return new Player() {
      private Move move = new Move(Card.EGG, null);

      @Override
      public int pick(Position position, int seat, Hand hand) {
        move = person.move(VisiblePosition.of(position, seat));
        return hand.placeOf(move.first());
      }

      @Override
      public Card choose(Position position, int seat, long kinds) {
        return Long.bitCount(kinds) == 1 ? Card.firstOf(kinds) : person.choose(Card.listOf(kinds));
      }

      @Override
      public Card chooseSecond(Position position, int seat, long kinds) {
        return Objects.requireNonNullElse(move.second(), Card.CHOPSTICKS);
      }

      @Override
      public Card chooseToAskFor(Position position, int seat, long kinds) {
        return person.askFor(Card.listOf(kinds));
      }
    };
  }
}
