package fanfold.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  private static final Rules STANDARD = TestRules.of("");

  @ParameterizedTest
  @CsvSource({"1, 1", "4, 2", "xx/xx, 1", "xx/x., 4", "xx./.xx, 4", "x./x./xx, 8"})
  void aShapeTakesAllItsRotationsAndMirrorImages(String shape, int orientations) {
    assertThat(Shape.parse(shape).orientations()).hasSize(orientations);
  }

  @Test
  void equalShapesAreEqualHoweverTheyAreDrawn() {
    assertThat(Fleet.parse("x/x/x; .X/.X/XX")).isEqualTo(Fleet.parse("3,xxx/x"));
  }

  @Test
  void aShipThatGoesRightAroundHasOnePositionALine() {
    assertThat(new Positions(TestRules.of("board=4x4 ships=4 wrap=true")).count(0)).isEqualTo(8);
  }

  @Test
  void theStandardLengthsHaveTheStandardNamesInAnyOrder() {
    assertThat(Fleet.parse("2,3,5,3,4").names())
        .containsExactly("destroyer", "cruiser", "carrier", "submarine", "battleship");
    assertThat(Fleet.parse("5,4").names()).containsExactly("ship 1", "ship 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "E5 miss, F6 hit, F7 sunk destroyer",
        "e5 MISS; f 6 Hit; F-7 sank the Destroyer.",
        "E 5 miss F-6 hit f7 sunk 2",
        "E5: missed\r\n\r\nF6\thit\r\nF7 hit and sunk destroyer,"
      })
  void readsShotsAsPeopleTypeThem(String text) {
    assertThat(Shot.parseAll(text, STANDARD))
        .containsExactly(
            new Shot(44, Answer.MISS),
            new Shot(55, Answer.HIT),
            new Shot(56, new Answer(true, List.of(Ships.only(4)))));
  }

  @Test
  void aLengthCanStandForSeveralShips() {
    assertThat(Shot.parseAll("A1 sunk 3", STANDARD).getFirst().answer().sunk())
        .containsExactly(Ships.only(2).with(3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          K1 miss          | off the board
          A0 miss          | off the board
          E5               | a shot reads like
          E5 sunk distroyer| did you mean 'destroyer'
          E5 sunk 6        | has no ship like '6'
          """)
  void refusesShotsThatItCannotRead(String text, String message) {
    assertThatThrownBy(() -> Shot.parseAll(text, STANDARD))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "board=27x3",
        "board=0x5",
        "board=ten",
        "ships=",
        "ships=0",
        "ships=27",
        "ships=../..",
        "ships=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1",
        "blocked=Z9"
      })
  void refusesRulesPastTheLimits(String text) {
    assertThatThrownBy(() -> TestRules.of(text)).isInstanceOf(BadInput.class);
  }

  @Test
  void theOceanAnswersLikeAPlayer() {
    Positions positions = new Positions(TestRules.of("board=1x3 ships=2"));
    Ocean ocean = new Ocean(positions);
    ocean.hide(new int[] {positions.first(0)});
    assertThat(ocean.fire(2)).isEqualTo(Answer.MISS);
    assertThat(ocean.fire(0)).isEqualTo(Answer.HIT);
    assertThat(ocean.allSunk()).isFalse();
    assertThat(ocean.fire(1).sunk()).containsExactly(Ships.only(0));
    assertThat(ocean.allSunk()).isTrue();
    assertThatThrownBy(() -> ocean.fire(1)).hasMessage("A2 was shot twice");
  }
}
