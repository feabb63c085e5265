package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Scorer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A listener that records a game as a {@link Game}. */
public class GameRecorder implements GameListener {
  private final List<Game.Round> rounds = new ArrayList<>();
  private final List<List<Game.Pick>> turns = new ArrayList<>();
  private final List<Game.Pick> picks = new ArrayList<>();

  @Override
  public void onPick(Hand hand, Card card) {
    picks.add(new Game.Pick(hand.cards(), card, new ArrayList<>()));
  }

  @Override
  public void onEvent(int seat, Game.Act act, Card card) {
    picks.get(seat).events().add(new Game.Event(act, card));
  }

  @Override
  public void onTurnEnd(Position position) {
    turns.add(List.copyOf(picks));
    picks.clear();
  }

  @Override
  public void onRoundEnd(Position position) {
    rounds.add(new Game.Round(List.copyOf(turns), points(position, false)));
    turns.clear();
  }

  public List<Game.Pick> lastTurn() {
    return turns.getLast();
  }

  public Game.Round lastRound() {
    return rounds.getLast();
  }

  /** Returns the game that has just ended, and resets the recorder for the next. */
  public Game takeGame(GameRunner finished) {
    Position end = finished.position();
    List<Game.Round> played = List.copyOf(rounds);
    rounds.clear();
    return new Game(
        played,
        points(end, true),
        bySeat(end, end::score),
        bySeat(end, seat -> end.table(seat).dessertCards()),
        finished.winners());
  }

  private static SequencedMap<Dish, List<Integer>> points(Position position, boolean desserts) {
    SequencedMap<Dish, List<Integer>> points = new LinkedHashMap<>();
    for (Scoring rule : position.rules().scoring(desserts)) {

      Scorer scorer = new Scorer(List.of(rule));
      points.put(rule.dish(), bySeat(position, seat -> scorer.points(position.table(seat))));
    }
    return points;
  }

  private static List<Integer> bySeat(Position position, IntUnaryOperator number) {
    return IntStream.range(0, position.players()).map(number).boxed().toList();
  }
}
