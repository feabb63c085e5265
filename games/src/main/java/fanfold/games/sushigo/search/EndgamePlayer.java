package fanfold.games.sushigo.search;

import static java.util.Objects.requireNonNull;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.players.ScriptedPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;

/**
 * Plays the optimal strategy of a solved {@link Endgame}. Ask it to pick only in positions that
 * {@link Endgame#suits} accepts.
 */
public sealed class EndgamePlayer implements Player permits ExpertPlayer {
  private static final int LOTS = 1 << 30;

  private final ScriptedPlayer self;
  final Endgame endgame;
  private final Position beforeReveal;
  private List<Move> row = List.of();

  /**
   * A player for the ending that starts at a position.
   *
   * @param otherwise makes the choices that are no part of a {@link Move}
   */
  public EndgamePlayer(Position start, Player otherwise) {
    this(Endgame.from(start), start.rules(), otherwise);
  }

  EndgamePlayer(Endgame endgame, Rules rules, Player otherwise) {
    this.endgame = endgame;
    self = new ScriptedPlayer(otherwise);
    beforeReveal = new Position(rules);
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    beforeReveal.copy(position, 0);
    Endgame.Solution solution = endgame.solve(beforeReveal, seat);
    double lot = position.random().below(LOTS) / (double) LOTS;
    return follow(solution.rows().get(solution.game().rowAt(lot)), position, hand);
  }

  /** Commits to moves that share their first card, and returns that card's place. */
  final int follow(List<Move> moves, Position position, Hand hand) {
    row = moves;
    // Declaring a wasabi as the second card would make it the first.
    Move declared =
        row.stream()
            .filter(move -> move.second() != Card.WASABI)
            .findFirst()
            .orElse(row.getFirst());
    self.plan(declared, position);
    return hand.placeOf(declared.first());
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
    return self.chooseToAskFor(position, seat, kinds);
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    if (row.size() == 1) {
      return planned;
    }
    Hand before = beforeReveal.hand(1 - seat);
    Card shown =
        before.cards().stream()
            .filter(card -> before.count(card) > position.hand(1 - seat).count(card))
            .findFirst()
            .orElseGet(() -> before.at(0));
    return requireNonNull(endgame.bestOf(row, beforeReveal, shown).second());
  }
}
