package fanfold.games.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.core.Settings;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
  void aShipThatSpansAWrappedBoardHasOnePositionPerLine() {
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
        "E5 miss\u2028F6 hit\u2029F7 sunk 2",
        "E5: missed\r\n\r\nF6\thit\r\nF7 hit and sunk destroyer,",
        "cell,result,ship\nE5,miss,\nF6,hit,\n\"F7\",\"sunk\",\"destroyer\"\n,,",
        "Game 2, 3 May\n\nturn;row;column;hit or miss\n1;E;5;miss\n2;F;6;hit\n3;F;7;sunk a 2",
        "turn,cell,result\n3,F7,sunk destroyer\n1,E5,miss\n2,F6,hit",
        "turn,cell,result,notes\n0,E5,miss,A1 next?\n1,F6,hit,\n2,F7,sunk patrol boat,good, at last",
        "E5,miss,a guess\nF6,hit,lucky\nF7,sunk,destroyer",
        "• E5 – miss # a guess\n- F6 - hit\n* F7 \ufffd sunk (destroyer)",
        "[\"E5 miss\", \"F6 hit\", \"F7 sunk 2\"]",
        "| turn | cell | result |\n|---|---|---|\n| 1 | E5 | miss |\n| 2 | F6 | hit |\n| 3 | F7 | sunk 2 |",
        "My battleship game\nTurn 1: E5 miss, F6 hit\nTurn 2: F7 sunk destroyer",
        "Result;Cell;Turn\nmiss;E5;1\nhit;F6;2\nsunk destroyer;F7;3",
        "notes,result,cell,turn\nfirst try,miss,E5,1\n\"#2, // or B2\",hit,F6,2\n,sunk 2,F7,3",
        "ship,turn,result,cell\n,1,miss,E5\ndestroyer,3,sunk,F7\n,2,hit,F6",
        "turn,cell,result,notes\n1,E5,miss,\"a guess\nthen A1 miss\"\n2,F6,hit,\n3,F7,sunk 2,",
        "cell,result,notes\nE5,miss,\"\nF6,hit,\"\nF7,sunk 2,5\" long",
        "E5,miss,\"a guess,\nreally\"\nF6,hit\nF7,sunk 2",
        "\"E5 miss\nF6 hit\nF7 sunk 2\"",
        "\"E5 miss, F6 hit\", 'F7 sunk 2",
        "\"E5,miss,a guess\"\n\"F6,hit\"\n\"F7,sunk 2",
        "row,col,result\n5,5,miss\n6,6,hit\n6,7,sunk 2",
        "Result;Column;Row;Turn\nmiss;5;5;1\nhit;6.0;6.0;2\nsunk 2;7;6;3",
        "row,col,result\n5,E,miss\n6,F,hit\n7,F,sunk 2",
        "cell,result,sunk\nE5,miss,\nF6,hit,\nF7,hit,destroyer",
        "cell,ship,result,sunk?\nE5,,miss,no\nF6,,hit,no\nF7,destroyer,hit,yes",
        "cell,result,ship\nE5,miss,none\nF6,hit,unknown\nF7,sunk,destroyer",
        "x,y,result\nE,5,miss\nF,6,hit\nF,7,sunk 2",
        "letter,number,result\nE,5,miss\nF,6,hit\nF,7,sunk 2",
        "#,player,cell,time,result\n1,Ann,E5,10:02,miss\n2,Ann,F6,10:03,hit\n3,Ann,F7,10:05,sunk 2",
        "sep=;\ncell;result\nE5;miss\ncell;result\nF6;hit\nF7 sunk 2",
        "Anna's 2nd game, v2\nA 10x10 board\nE5 miss\nF6 hit\nF7 sunk 2",
        "#1 E5 miss\n#2 F6 hit\n#F8 miss\n#3 F7 sunk 2",
        "1. E5 miss\n# lucky\n2) F6 hit\n3: F7 sunk 2"
      })
  void readsShotsAsPeopleTypeThem(String text) {
    assertThat(ShotList.parse(text, STANDARD))
        .containsExactly(
            new Shot(44, Answer.MISS),
            new Shot(55, Answer.HIT),
            new Shot(56, new Answer(true, List.of(ShipSet.only(4)))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "E5 mis",
        "5E miss",
        "55 miss",
        "5E",
        "1,ES,hit",
        "55 missed",
        "55 sunk destroyer"
      })
  void aMistypedFirstShotIsNotSkippedAsATitle(String first) {
    assertThatThrownBy(() -> ShotList.parse(first + "\nF6 hit", STANDARD))
        .hasMessageStartingWith("a shot reads like");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      1,E5,miss/#REF!,F6,hit ~ line 2, '#REF!,F6,hit', holds a spreadsheet error
      | Left | Right |/| A1 MISS | C3 HIT | ~ two games
      A1 miss   C3 hit/A2 miss   C4 hit ~ two games
      Newest first/A1 miss ~ runs backwards
      cell,result ~ there is no shot
      player,cell,result/Ann,A1,miss/Bob,B1,hit ~ two games
      cell,result,player/A1,miss,Ann/B1,hit,Bob ~ the column 'player' has several values
      row,col,result/0,1,miss/10,2,hit ~ off the board, with rows and columns counted from 0
      row,col,result/1,x1,miss/2,2,hit ~ has no number or letter for the column
      """)
  void refusesAListThatItCouldOnlyGuessAt(String lines, String message) {
    assertThatThrownBy(() -> ShotList.parse(lines.replace('/', '\n'), STANDARD))
        .hasMessageContaining(message);
  }

  @Test
  void saysWhatItPassedOverAndWhichLengthANameStoodFor() {
    List<String> passedOver = new ArrayList<>();

    ShotList list =
        ShotList.read(
            "Sunday\nA1 hit Aircraft Carrier\n#B1 miss\nC1 hit destroyer\nD1 hit patrol boat",
            STANDARD,
            passedOver::add);

    assertThat(passedOver).containsExactly("line 1: 'Sunday'", "line 3: '#B1 miss'");
    assertThat(list.lengths())
        .isEqualTo(Map.of("aircraft carrier", 5, "destroyer", 3, "patrol boat", 2));
  }

  @ParameterizedTest
  @CsvSource({"'4,5,miss', D5, counted from 1", "'0,5,miss', A6, counted from 0"})
  void saysWhereNumberedRowsAndColumnsStart(String row, String cell, String remark) {
    ShotList list = ShotList.read("row,col,result\n" + row, STANDARD, _ -> {});

    assertThat(list.shots()).containsExactly(new Shot(STANDARD.board().cell(cell), Answer.MISS));
    assertThat(list.remark().orElseThrow()).contains(remark, cell);
  }

  @Test
  void aFleetCoversNoMoreThanTheLargestBoard() {
    String wholeBoard = String.join("/", Collections.nCopies(26, "x".repeat(26)));

    assertThat(Fleet.parse(wholeBoard).area()).isEqualTo(676);
    assertThatThrownBy(() -> Fleet.parse(wholeBoard + ",1")).hasMessageEndingWith("not 677");
  }

  @Test
  void rulesRoundTripThroughParameters() {
    Rules rules = TestRules.of("board=7x9 ships=3,x./xx spacing=apart wrap=yes blocked=b2,a1");

    assertThat(Rules.of(Settings.of(new HeatmapSimulation(), rules.parameters()))).isEqualTo(rules);
  }

  @Test
  void aLengthCanStandForSeveralShips() {
    assertThat(ShotList.parse("A1 sunk 3", STANDARD).getFirst().answer().sunk())
        .containsExactly(new ShipSet(0b1100));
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
          E5 hit, F6       | not 'f6'
          1. A1 sunk 2. E5 miss | may be a turn or a length
          E5 sunk 6        | has no ship like '6'
          """)
  void refusesShotsThatItCannotRead(String text, String message) {
    assertThatThrownBy(() -> ShotList.parse(text, STANDARD))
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
  void aHiddenFleetAnswersMissHitAndSunk() {
    Positions positions = new Positions(TestRules.of("board=1x3 ships=2"));
    HiddenFleet hiddenFleet = new HiddenFleet(positions);
    hiddenFleet.hide(new int[] {positions.first(0)});
    assertThat(hiddenFleet.fire(2)).isEqualTo(Answer.MISS);
    assertThat(hiddenFleet.fire(0)).isEqualTo(Answer.HIT);
    assertThat(hiddenFleet.allSunk()).isFalse();
    assertThat(hiddenFleet.fire(1).sunk()).containsExactly(ShipSet.only(0));
    assertThat(hiddenFleet.allSunk()).isTrue();
    assertThatThrownBy(() -> hiddenFleet.fire(1)).hasMessage("A2 was shot twice");
  }
}
