package fanfold.games.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuelTest {
  private static final Rules NINE = Rules.parse("1...9", "");

  @Test
  void nineNumbersAreTicTacToe() {
    assertThat(NINE.winningSets()).hasSize(8);
    assertThat(NINE.numbersIn(NINE.winningSets().getFirst())).containsExactly("1", "5", "9");
    assertThat(MagicSquare.of(NINE).orElseThrow().rows())
        .containsExactly(List.of("2", "7", "6"), List.of("9", "5", "1"), List.of("4", "3", "8"));
    assertThat(movesWithValue(GameValue.DRAW, NINE, "")).hasSize(9);
    assertThat(movesWithValue(GameValue.DRAW, NINE, "5")).containsExactly("2", "4", "6", "8");
    assertThat(movesWithValue(GameValue.WIN, NINE, "5, 3"))
        .containsExactly("1", "2", "4", "6", "8", "9");
  }

  @Test
  void sixteenNumbersAreNotTicTacToe() {
    Rules sixteen = Rules.parse("1...16", "");
    assertThat(sixteen.target()).isEqualTo("34");
    assertThat(sixteen.winningSets()).hasSize(86);
    assertThat(MagicSquare.of(sixteen)).isEmpty();
    assertThat(movesWithValue(GameValue.WIN, sixteen, "")).hasSize(16);
  }

  @Test
  void decimalsAreExact() {
    Rules rules = Rules.parse("-4.1, -2.2, ... 11.1", "");
    assertThat(rules.target()).isEqualTo("10.5");
    assertThat(rules.winningSets()).isEqualTo(NINE.winningSets());
    assertThat(movesWithValue(GameValue.DRAW, rules, "3.50"))
        .containsExactly("-2.2", "1.6", "5.4", "9.2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"9...1", "1-9", "1 to 9", "9, 8, …, 1", "1;2;3\t4 5..9,", "6-9,1-5", "9,7 to 1,8"})
  void readsASeriesAsPeopleTypeIt(String typed) {
    assertThat(Rules.parse(typed, "").numbersIn(NINE.all())).isEqualTo(NINE.numbersIn(NINE.all()));
  }

  @Test
  void anotherTargetHasNoSquare() {
    assertThat(MagicSquare.of(Rules.parse("1...9", "14"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1...9, 14, 3", "1...9, 12, 9", "1...9, 99, 1 2", "1...16, 30, 1 2 16 15 3 4 14 5"})
  void theSolverAgreesWithPlainMinimax(String numbers, String target, String moves) {
    Position position = Position.start(Rules.parse(numbers, target)).after(moves);
    Solver solver = new Solver(position.rules());
    for (int bubble : Rules.bubblesIn(position.free()).toArray()) {
      assertThat(solver.valueOf(position, bubble))
          .isEqualTo(minimax(position.after(bubble)).forOpponent());
    }
  }

  @Test
  void randomPlayMatchesTheExactFractions() {
    Tally tally = play(Map.of(), 200_000);
    assertThat(tally.momentsOf(Duel.FIRST_WINS).mean()).isCloseTo(737 / 1260.0, within(0.004));
    assertThat(tally.momentsOf(Duel.DRAWS).mean()).isCloseTo(8 / 63.0, within(0.003));
    assertThat(tally.momentsOf(Duel.SECOND_WINS).mean()).isCloseTo(121 / 420.0, within(0.004));
  }

  @ParameterizedTest
  @CsvSource({
    "1...9, '', random, perfect, firstWins, 0",
    "1...9, '', perfect, blocker, secondWins, 0",
    "1...9, '', perfect, perfect, draws, 1",
    "1...9, 5 3, perfect, perfect, firstWins, 1",
    "1...9, 5 3 1 2, blocker, blocker, firstWins, 1",
    "1...9, 5 3 1 9 8 2 4, random, blocker, firstWins, 0",
    "1...16, '', perfect, blocker, firstWins, 1"
  })
  void strategiesReachTheOutcomesTheyGuarantee(
      String numbers, String moves, String first, String second, String outcome, double share) {
    Tally tally =
        play(Map.of("numbers", numbers, "moves", moves, "first", first, "second", second), 2_000);
    assertThat(tally.momentsOf(outcome).mean()).isEqualTo(share);
  }

  @ParameterizedTest
  @CsvSource({
    "1...10, '', not 10",
    "1...8 8.0, '', 8 is listed twice",
    "1...8 10, '', give a target",
    "1 3 ... 18, '', do not reach 18",
    "1...1000000000, '', do not reach",
    "1...8 1e999999999, '', is not a number",
    "...9, '', must come before the dots",
    "1...9, 5...3, is not a number",
    "1...9, 5 5, 5 is taken",
    "1...9, 10, not one of the numbers",
    "1...9, 1 2 5 3 9 4, over before 4"
  })
  void refusesBadNumbersAndMovesWithTheReason(String numbers, String moves, String cause) {
    assertThatThrownBy(() -> Position.start(Rules.parse(numbers, "")).after(moves))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  private static GameValue minimax(Position position) {
    if (position.winningSet().isPresent()) {
      return GameValue.LOSS;
    }
    return Rules.bubblesIn(position.free())
        .mapToObj(bubble -> minimax(position.after(bubble)).forOpponent())
        .max(Comparator.naturalOrder())
        .orElse(GameValue.DRAW);
  }

  private static List<String> movesWithValue(GameValue value, Rules rules, String moves) {
    Position position = Position.start(rules).after(moves);
    Solver solver = new Solver(rules);
    return Rules.bubblesIn(position.free())
        .filter(bubble -> solver.valueOf(position, bubble) == value)
        .mapToObj(rules::numberOn)
        .toList();
  }

  private static Tally play(Map<String, String> parameters, long games) {
    return Catalog.installed().run(Batch.of(Duel.NAME, parameters, 1, "test", games)).getFirst();
  }
}
