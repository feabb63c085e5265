package fanfold.games.sushigo.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import fanfold.core.Draws;
import fanfold.core.play.State;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.table.Table;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game that waits at each {@link Question}, as Fanfold's general players need. Its position has
 * all the randomness of the game from the deal on, so a move takes no draws.
 */
public final class SteppedGame implements State<Choice> {
  /** What a dessert card adds to a score that ties for first place. */
  private static final double TIE_BREAK = 1.0 / 1024;

  private record Secret(int seat, Choice choice) {}

  private final GameRunner runner;
  private final TurnRunner turn;
  private final Position position;
  private final List<Secret> secrets = new ArrayList<>();
  private int asked;
  private boolean revealed;
  private @Nullable Question question;

  private SteppedGame(GameRunner runner) {
    this.runner = runner;
    turn = runner.turn();
    position = runner.position();
  }

  /** Deals the first round of a runner whose position and draw pile have been started. */
  public static SteppedGame dealtBy(GameRunner runner) {
    runner.position().startRound(0);
    SteppedGame game = new SteppedGame(runner);
    game.goOn(null);
    return game;
  }

  /** The position, which shows none of this turn's picks until all are made. */
  public Position position() {
    return position;
  }

  @Override
  public int players() {
    return position.players();
  }

  @Override
  public int actor() {
    return question == null ? 0 : question.seat();
  }

  @Override
  public List<Choice> moves() {
    List<Choice> moves = new ArrayList<>();
    if (question != null) {
      for (long rest = turn.offered(question); rest != 0; rest &= rest - 1) {
        moves.add(new Choice(question.kind(), Card.firstOf(rest)));
      }
    }
    return moves;
  }

  @Override
  public void play(Choice move, Draws draws) {
    if (!revealed) {
      secrets.add(new Secret(actor(), move));
    }
    goOn(turn.answer(requireNonNull(question), move.card()));
  }

  /** What a player answers to the open question. */
  public Choice choiceOf(Player player) {
    return choiceOf(player, turn.offered(requireNonNull(question)));
  }

  /** A player's answer from only these kinds. The player must not be one that searches. */
  public Choice choiceOf(Player player, long kinds) {
    Question open = requireNonNull(question);
    return new Choice(open.kind(), turn.ask(player, open, kinds));
  }

  /** Before the end, the tables are scored as they stand. */
  @Override
  public double score(int seat) {
    Table table = position.table(seat);
    if (question != null) {
      return table.score() + runner.pointsOnTable(seat);
    }
    int bestOfRivals = Integer.MIN_VALUE;
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      bestOfRivals = Math.max(bestOfRivals, rival.score());
    }
    return table.score() + (table.score() == bestOfRivals ? TIE_BREAK * table.dessertCards() : 0);
  }

  @Override
  public SteppedGame copyFor(int seat, Draws draws) {
    SteppedGame copy = new SteppedGame(runner.blank());
    copy.position.copyFor(position, seat, draws.nextLong());
    if (question == null) {
      return copy;
    } else if (revealed) {
      copy.asked = asked;
      copy.revealed = true;
      copy.goOn(copy.turn.continueFrom(turn, question, seat));
      return copy;
    }
    // The turn begins again, with the seat's own choices and random ones for its rivals.
    copy.goOn(null);
    Iterator<Choice> own = secretsOf(seat).iterator();
    while (copy.actor() == seat ? own.hasNext() : copy.actor() < actor()) {
      List<Choice> moves = copy.moves();
      copy.play(copy.actor() == seat ? own.next() : moves.get(draws.below(moves.size())), draws);
    }
    return copy;
  }

  @Override
  public String view(int seat) {
    View view = View.of(position, seat);
    return "Round %s, pick %s%s\n".formatted(view.round() + 1, position.turn() + 1, chosenBy(seat))
        + IntStream.range(0, players())
            .mapToObj(
                left ->
                    "  seat %s: %s points; table %s; hand %s"
                        .formatted(
                            position.leftOf(seat, left) + 1,
                            view.tables().get(left).score(),
                            view.tables().get(left).describe(),
                            position.hasHeld(left)
                                ? Card.describe(view.hands().get(left))
                                : "unknown"))
            .collect(joining("\n"));
  }

  private String chosenBy(int seat) {
    return revealed || secretsOf(seat).isEmpty() ? "" : ". You chose " + secretsOf(seat);
  }

  private List<Choice> secretsOf(int seat) {
    return secrets.stream().filter(each -> each.seat == seat).map(Secret::choice).toList();
  }

  /** Plays on until there is a question, or the game is over. */
  private void goOn(@Nullable Question open) {
    question = open;
    while (question == null) {
      if (asked < players()) {
        question = turn.pickOf(asked++);
      } else if (!revealed) {
        revealed = true;
        question = turn.reveal();
      } else if (position.cardsInHand() > 0 || runner.endRound()) {
        asked = 0;
        revealed = false;
        secrets.clear();
      } else {
        return;
      }
    }
  }
}
