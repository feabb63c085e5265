package fanfold.games.sushigo.advice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Block;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.ResultCounter;
import fanfold.games.sushigo.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Of the positions that are called 70%, about 70% are won, in whole games between regulars. */
class CalibrationTest {
  private static final int GAMES = 1500;
  private static final int PLAYOUTS = 64;

  private record Call(double chance, double won) {}

  @ParameterizedTest
  @CsvSource({
    "original, 2, false",
    "party:points-platter, 3, false",
    "party:dinner-for-two, 4, false",
    "party:points-platter, 3, true",
    "original, 4, true"
  })
  void chancesComeTrueAsOftenAsTheySay(String name, int players, boolean typed) {
    Rules rules = RuleSet.named(name).forPlayers(players).withIdleChopsticks();
    Random random = new Random(1);
    List<Call> calls = Stream.generate(() -> call(rules, typed, random)).limit(GAMES).toList();
    for (double called : new double[] {0.1, 0.3, 0.5, 0.7, 0.9}) {
      List<Call> alike =
          calls.stream().filter(call -> Math.abs(call.chance - called) <= 0.1).toList();
      double said = alike.stream().mapToDouble(Call::chance).average().orElseThrow();
      double won = alike.stream().mapToDouble(Call::won).average().orElseThrow();
      assertThat(won)
          .as("called %s", called)
          .isCloseTo(said, within(0.03 + 3 * Math.sqrt(said * (1 - said) / alike.size())));
    }
  }

  /** Plays a game, and judges seat 0's pick in one of its turns. */
  private static Call call(Rules rules, boolean typed, Random random) {
    int round = random.nextInt(rules.rounds());
    int turn = random.nextInt(rules.handSize() - 1);
    Player regular = PolicyPlayer.regular(new Match(rules, List.of(Strategy.Named.REGULAR)));
    List<PickTrials> judged = new ArrayList<>();
    GameRunner runner = new GameRunner(rules, GameListener.NONE);
    IntStream.range(1, rules.players()).forEach(seat -> runner.seat(seat, regular));
    runner.seat(
        0,
        new Player() {
          @Override
          public int pick(Position position, int seat, Hand hand) {
            int place = regular.pick(position, seat, hand);
            if (position.round() == round && position.turn() == turn) {
              VisiblePosition seen = VisiblePosition.of(position, seat);
              List<String> picks = List.of(hand.at(place).toString());
              judged.add(new PickTrials(typed ? ownSideOf(seen) : seen, "", picks, false));
            }
            return place;
          }

          @Override
          public Card choose(Position position, int seat, long kinds) {
            return regular.choose(position, seat, kinds);
          }
        });
    runner.position().startGame(random.nextLong());
    runner.position().drawPile().startGame(random.nextLong());
    runner.play();
    judged.getFirst().play(new Block(random.nextLong(), "test", 0, PLAYOUTS));
    return new Call(
        judged.getFirst().tallies().getFirst().momentsOf(ResultCounter.WIN_SHARE).mean(),
        runner.winners() == 0 ? 0 : 1.0 / runner.winners());
  }

  /** What a person types who leaves out the rivals' cards. */
  private static VisiblePosition ownSideOf(VisiblePosition seen) {
    TableView own = seen.view().tables().getFirst();
    List<Card> faces = own.laid().stream().map(TableView.Laid::face).toList();
    String scores =
        seen.view().tables().stream().map(table -> "" + table.score()).collect(joining(","));
    return Readings.of(
            TypedPosition.parse(
                seen.rules(),
                seen.round(),
                scores,
                "",
                List.of(seen.hand().toString()),
                List.of(own.kept() + "/" + faces)))
        .likeliest();
  }
}
