package fanfold.games.battleship.placing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.TestRules;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FleetCheckerTest {
  private static final Rules SMALL = TestRules.of("board=3x4 ships=3,2");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ships=3,2                 | xxx. .... ..xx | 1 reading
          ships=3,2                 | xxx. xx.. .... | 1 reading
          ships=2,2                 | xx.. xx.. .... | 2 reading
          ships=2,2                 | ab.. ab.. .... | 1 reading
          ships=3,2                 | xxx. x... x... | 2 reading
          ships=3,2 wrap=true       | xx.x .... .xx. | 1 reading
          ships=x./xx,2             | .x.x xx.x .... | 1 reading
          ships=3,2 blocked=B2      | xxx. .#.. ..xx | 1 reading
          ships=3,2 spacing=overlap | xxx. .x.. .... | legal
          ships=3,2 spacing=corners | xxx. ...x ...x | 1 reading
          ships=3,2 spacing=apart   | xxx. ...x ...x | ships touch at A3 and B4
          ships=3,2 blocked=A2      | xxx. .... ..xx | A2, which is blocked
          ships=3,2                 | xxx. .... .xxx | has 6 ship cells
          ships=3,2                 | xxxx .... ..x. | marked 'X' around C3
          ships=3,2                 | xxxw wwww wwxx | 1 reading
          ships=3,2,2             | RRRW WOOG WWWG | 1 reading
          ships=3,2                 | xx.. .xx. ..x. | no place for the ship 3
          ships=3,2                 | .x.. xxx. .x.. | cannot be split
          """)
  void acceptsADrawingOrGivesTheReason(String text, String rows, String expected) {
    Rules rules = TestRules.of("board=3x4 " + text);
    Drawing drawing = Drawing.parse(rows.replace(' ', '\n'), rules);
    String said =
        switch (FleetChecker.of(drawing, new Positions(rules))) {
          case FleetVerdict.Legal legal ->
              legal.readings().map(n -> n + " reading").orElse("legal");
          case FleetVerdict.Illegal illegal -> illegal.reason();
        };
    assertThat(said).contains(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "XXX.\r\n....\r\n\r\n..XX\r\n\r\n",
        "x x x ~\n~ ~ ~ ~\n~ ~ x x",
        "xxxo\noooo\nooxx",
        "[[1,1,1,0],\n [0,0,0,0],\n [0,0,1,1]]",
        "[[1, 1, 1, 0], [0, 0, 0, 0], [0, 0, 1, 1]]",
        "<=>.\n....\n..<>",
        "xxx\n\n  xx",
        "x x x\n\n    x x\n",
        "[x][x][x][ ]\n[ ][ ][ ][ ]\n[ ][ ][x][x]",
        "🚢🚢🚢🌊\n🌊🌊🌊🌊\n🌊🌊🚢🚢",
        "  0 1 2 3\n0 1 1 1 0\n1 0 0 0 0\n2 0 0 1 1",
        "- xxx.\n- ....\n- ..xx",
        "###.  # the cruiser\n....\n..## // the destroyer",
        ",1,2,3,4,notes\nA,x,x,x,,cruiser\nB,,,,,\nC,,,x,x,destroyer",
        "Mine\nssse\neeee\neess",
        "# # # .\n. . . .\n. . # # destroyer",
        "x,x,x,\n   \n,,,\n,,x,x",
        "Mine 2\n\n0,s,s,s,\n1,,,,\n2,,,s,s",
        "x,x,x,~ # my cruiser\n~,~,~,~ // open\n~,~,x,x",
        "# # # . # a cruiser\n# on Monday\n. . . .\n. . # #",
        "🚢 🚢 🚢\n\n    🚢 🚢",
        "x,x,x\n\n,,x,x",
        "xxx-\n----\n--xx",
        "My fleet\n\n  1 2 3 4\nA x x x .\nB . . . .\nC . . x x\n",
        "  ABCD\n1 xxx.\n2 ....\n3 ..xx\nsaved on Monday\n",
        "x,x,x,\n,,,\n,,x,x\n",
        "x,x,x,\n,,,\n,,x,x\n,,,\n,,,\n",
        "Fleet;;;;\n;;;;\n;1;2;3;4\nA;x;x;x;\nB;;;;\nC;;;\"x\";x\n",
        "x\tx\tx\t0\n0\t0\t0\t0\n0\t0\tx\tx",
        "x,x,x,0.0\n0.0,0.00,0.0,0.0\n0.0,0.0,x,x",
        ",1.0,2.0,3.0,4.0\nA,x,x,x,\nB,,,,\nC,,,x,x",
        "xxx.\n\u2026.\n..\uff58\uff58",
        "x\tx\tx\t\n\t\t\t\n\t\tx\tx",
        "My fleet,,,\n,,,\nx,x,x,\n,,,\n,,x,x",
        "+----+\n|xxx.|\n|....|\n|..xx|\n+----+",
        "|   | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| A | x | x | x |   |\n"
            + "| B |   |   |   |   |\n| C |   |   | x | x |"
      })
  void readsDrawingsAsPeopleSaveThem(String text) {
    assertThat(Drawing.parse(text, SMALL).shipCells()).containsExactly(0, 1, 2, 10, 11);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          A B C D/1 x x x ./2 . . . ./3 . . x x   ~ A1 B1 C1 C3 D3
          ,a,b,c,d,Seen/1,x,x,x,/2,,,,/3,,,x,x    ~ A1 B1 C1 C3 D3
          3 x x x ./2 . . . ./1 . . x x/  A B C D ~ A3 B3 C3 C1 D1
          Mine/ABCD/xxx./..../..xx                ~ A1 B1 C1 C3 D3
          А Б В Г/1 # # # ./2 . . . ./3 . . # #   ~ А1 Б1 В1 В3 Г3
          1 2 3 4/а x x x ./б . . . ./в . . x x   ~ А1 А2 А3 В3 В4
          0 1 2 3/A x x x ./B . . . ./C . . x x   ~ A0 A1 A2 C2 C3
          1 2 3 4/A x x x ./B . . . ./C . . x x   ~ A1 A2 A3 C3 C4
          1 2 3 4/1 x x x ./2 . . . ./3 . . x x   ~ A1 A2 A3 C3 C4
          xxx./..../..xx                          ~ A1 A2 A3 C3 C4
          """)
  void namesCellsByTheLabelsOfTheDrawing(String rows, String names) {
    Drawing drawing = Drawing.parse(rows.replace('/', '\n'), SMALL);

    assertThat(IntStream.of(drawing.shipCells()).mapToObj(drawing.labels()::name))
        .containsExactly(names.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "xxx.\n...\n..xx",
        "xxx.\n..xx",
        "xxx.\n....\n..xx\n.x..",
        "xxxx\nxxxx\nxxxx",
        "row,A,B,C,D\nabout 1,x,x,x,\n2,,,,\n3,,,x,x",
        "no board here"
      })
  void aTextWithNoSuchGridIsRefusedAndNotJudged(String text) {
    assertThatThrownBy(() -> Drawing.parse(text, SMALL))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("there is no drawing of 3 rows of 4 cells");
  }
}
