package fanfold.games.battleship.counting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.TestRules;
import fanfold.games.battleship.layouts.Chances;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Full-size boards. The figures come from an independent counter, whose standard counts equal the
 * table in github.com/jacketsj/battleship_enumeration.
 */
class ExactCounterTest {
  private static Chances exact(String text, String shots) {
    Rules rules = TestRules.of(text);
    return ExactCounter.chances(rules, ShotList.parse(shots, rules), ExactCounter.Limit.MINUTE)
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      emptyValue = "",
      textBlock =
          """
          board=10x10            | ''                                | 30093975536  | 2407483864  | E5
          board=8x8              | ''                                | 1142253520   | 168035616   | D4
          ships=6,6,6,6,6        | ''                                | 896196960    | 125872800   | A5
          spacing=apart          | ''                                | 3851502784   | 459426536   | A5
          wrap=true              | ''                                | 125561761600 | 21345499472 | A1
          blocked=E5,E6,F5,F6    | ''                                | 15561336480  | 1395616828  | D4
          ships=5,x./x./xx,3,3,2 | ''                                | 120763133312 | 9195189600  | E5
          spacing=overlap        | ''                                | 77414400000  | 5054947872  | E5
          board=5x5              | ''                                | 80848        | 52176       | A3
          board=10x10            | E5 miss, F6 miss, D7 hit          | 4193662968   | 308414344   | D6
          board=10x10            | E3 hit, E5 hit, E4 sunk destroyer | 41112036     | 2295476     | F3
          board=10x10            | E3 hit, E4 sunk destroyer, E5 hit | 21370170     | 1224016     | D5
          """)
  void countsUniformLayouts(String rules, String shots, long layouts, long onA1, String best) {
    Chances chances = exact("placement=uniform " + rules, shots);
    assertThat(chances.layouts()).isEqualTo(layouts);
    assertThat(chances.counts().orElseThrow().getFirst()).isEqualTo(onA1);
    assertThat(chances.rules().board().name(chances.best().getFirst())).isEqualTo(best);
  }

  @Test
  void thePlacementModelsDiffer() {
    Chances sequential = exact("", "");
    assertThat(sequential.probabilities().getFirst()).isCloseTo(0.0740766981, within(1e-10));
    assertThat(sequential.counts()).isEmpty();
    assertThat(sequential.rules().board().names(sequential.best())).isEqualTo("E5, E6, F5, F6");
    assertThat(sequential.centreToCorner().orElseThrow().value()).isCloseTo(2.997, within(5e-4));
    assertThat(exact("placement=uniform", "").centreToCorner().orElseThrow().value())
        .isCloseTo(2.670, within(5e-4));
  }

  @Test
  void countsTheDominoTilingsOfASixBySixBoard() {
    // Kasteleyn's formula gives 6,728 tilings, and the 18 ships can be named in any order.
    Chances chances = exact("placement=uniform board=6x6 ships=" + "2,".repeat(18), "");
    assertThat(chances.layouts()).isEqualTo(product(1, 18).multiply(BigInteger.valueOf(6728)));
  }

  @Test
  void countsBeyondSixtyFourBits() {
    Chances chances = exact("placement=uniform board=26x26 ships=" + "1,".repeat(20), "");
    assertThat(chances.layouts()).isEqualTo(product(657, 676));
    assertThat(chances.counts().orElseThrow())
        .containsOnly(product(657, 675).multiply(BigInteger.valueOf(20)));
  }

  @Test
  void givesUpOnABoardThatIsTooLarge() {
    Rules rules = TestRules.of("placement=uniform board=26x26 ships=5,5,4,4,3,3,2,2");
    assertThat(ExactCounter.chances(rules, List.of(), ExactCounter.Limit.MOMENT)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A1 hit, A2 miss, B1 miss, J9 miss    | shot 3, 'B1 miss'
          E5 sunk destroyer                    | shot 1, 'E5 sunk destroyer'
          E5 miss, E5 miss, E5 hit             | shot 3, 'E5 hit'
          A1 hit, A2 sunk 2, C1 hit, C2 sunk 2 | shot 4, 'C2 sunk destroyer'
          """)
  void namesTheFirstShotThatCannotBeTrue(String shots, String named) {
    assertThatThrownBy(() -> exact("", shots))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith(named);
  }

  @Test
  void aFinishedGameHasNoBestShot() {
    assertThat(exact("board=3x3 ships=2", "A1 hit, A2 sunk 2").best()).isEmpty();
  }

  private static BigInteger product(long from, long to) {
    return LongStream.rangeClosed(from, to)
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }
}
