package fanfold.games.sushigo.referee;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Block;
import fanfold.core.internal.Wire;
import fanfold.games.sushigo.advice.PickTrials;
import fanfold.games.sushigo.advice.Readings;
import fanfold.games.sushigo.advice.Readings.Doubt;
import fanfold.games.sushigo.advice.TypedPosition;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.View;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.search.Playouts;
import fanfold.games.sushigo.table.Gains;
import fanfold.games.sushigo.table.Scorer;
import fanfold.games.sushigo.table.Table;
import fanfold.games.sushigo.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A position that is rebuilt from a seat's view is the same game, in every turn of every rule set.
 */
class ViewTest {
  private static final int GAMES = 4;
  private static final String TESTS = "fanfold.games.sushigo.referee.InvariantsTest#";

  @ParameterizedTest
  @MethodSource({TESTS + "fewestAndMostPlayers", TESTS + "everyPairOfSpecials"})
  void aRebuiltPositionHasTheSameMovesScoresAndPrizes(Rules rules) {
    Random random = new Random(1);
    inEveryTurn(rules, real -> check(real, random.nextInt(rules.players()), random.nextLong()));
  }

  @ParameterizedTest
  @MethodSource(TESTS + "fewestAndMostPlayers")
  void aPersonCanTypeAnyPositionWholeOrInPart(Rules rules) {
    Random random = new Random(1);
    inEveryTurn(
        rules,
        real -> {
          Readings whole = Readings.of(typed(real, " / ", _ -> true));
          assertThat(whole.others())
              .allMatch(other -> !other.doubts().contains(Doubt.EARLIER_DESSERTS));
          Position rebuilt = whole.likeliest().view().position(rules);
          assertThat(Move.legal(rebuilt, 0)).isEqualTo(Move.legal(real, 0));
          if (rules.uramaki().isEmpty()) {
            assertThat(standings(rebuilt, 0)).isEqualTo(standings(real, 0));
          }
          Readings part = Readings.of(typed(real, ", ", _ -> random.nextBoolean()));
          Stream.concat(
                  Stream.of(part.likeliest()), part.others().stream().map(Readings.Other::position))
              .forEach(ViewTest::playOut);
        });
  }

  /** A table whose uramaki are past the goal needs its prizes, and is left out here. */
  private static TypedPosition typed(Position real, String afterOldDesserts, IntPredicate lists) {
    View view = View.of(real, 0);
    List<String> tables = new ArrayList<>();
    for (int seat = 0; seat < real.players(); seat++) {
      TableView table = view.tables().get(seat);
      List<Card> faces = table.laid().stream().map(TableView.Laid::face).toList();
      boolean listed = lists.test(seat) && real.table(seat).icons(Dish.URAMAKI) < 10;
      tables.add(listed ? table.kept() + afterOldDesserts + faces : TypedPosition.UNKNOWN);
    }
    String scores = view.tables().stream().map(table -> "" + table.score()).collect(joining(","));
    return TypedPosition.parse(
        real.rules(), view.round() + 1, scores, "", List.of(view.hand().toString()), tables);
  }

  private static void playOut(VisiblePosition position) {
    PickTrials trials =
        new PickTrials(position, "", List.of(position.moves().getLast().toString()), false);
    trials.play(new Block(1, "test", 0, 3));
    assertThat(trials.tallies().getFirst().trials()).isEqualTo(3);
  }

  private static void inEveryTurn(Rules rules, Consumer<Position> check) {
    List<Position> checked = new ArrayList<>();
    Match match =
        new Match(
            rules,
            IntStream.range(1, rules.players())
                .<Strategy>mapToObj(seat -> InvariantsTest.shuffled(rules, seat))
                .toList());
    Dealer dealer = new Dealer(match, List.of(Strategy.Named.GREEDY));
    GameRunner runner =
        new GameRunner(
            rules,
            new GameListener() {
              @Override
              public void onTurnEnd(Position position) {
                if (position.cardsInHand() > 0) {
                  check.accept(position);
                  checked.add(position);
                }
              }
            });
    dealer.startBlock(new Block(1, "test", 0, GAMES));
    for (int game = 0; game < GAMES; game++) {
      dealer.next();
      dealer.play(runner, 0);
    }
    assertThat(checked).hasSize(GAMES * (rules.turns() - rules.rounds()));
  }

  private static void check(Position real, int seat, long seed) {
    Rules rules = real.rules();
    View view = View.of(real, seat);
    Position rebuilt = new Position(rules);
    rebuilt.copy(Wire.read(Wire.write(view).getBytes(UTF_8), View.class).position(rules), seed);
    rebuilt.dealUnseen(0);
    Position guess = new Position(rules);
    guess.copyFor(real, seat, seed);

    assertThat(View.of(rebuilt, 0)).isEqualTo(view);
    assertThat(View.of(guess, seat)).isEqualTo(view);
    assertThat(rebuilt.drawPile().size()).isEqualTo(real.drawPile().size());
    assertThat(Move.legal(rebuilt, 0)).isEqualTo(Move.legal(real, seat));
    assertThat(standings(rebuilt, 0)).isEqualTo(standings(real, seat));
    // Once every hand is known, only a menu can bring in an unseen card.
    if (real.hasHeld(rules.players() - 1) && !rules.has(Card.MENU) && seat == 0) {
      assertThat(standings(endOfRound(rebuilt), 0)).isEqualTo(standings(endOfRound(real), 0));
    }
  }

  /** Each seat's score, points, prizes and gain from every card, from one seat on. */
  private static List<Integer> standings(Position position, int first) {
    Rules rules = position.rules();
    Scorer scorer = new Scorer(rules.scoring());
    List<Integer> numbers = new ArrayList<>();
    for (int left = 0; left < position.players(); left++) {
      Table table = position.table(position.leftOf(first, left));
      numbers.addAll(
          List.of(
              table.score(),
              scorer.points(table),
              table.uramakiPoints(),
              table.uramakiPrizesGone(),
              table.dessertCards()));
      rules.cards().forEach(card -> numbers.add(Gains.under(rules).of(card, table)));
    }
    return numbers;
  }

  private static Position endOfRound(Position start) {
    Player greedy = new GreedyPlayer(start.rules());
    return new Playouts(start.rules(), greedy, _ -> greedy).finishRound(start, 0, 7);
  }
}
