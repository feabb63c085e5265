package fanfold.games.battleship.placing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.TestRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FleetPlacerTest {
  private final Positions positions =
      new Positions(TestRules.of("board=4x5 ships=3,2,4 spacing=apart blocked=C5"));
  private final FleetPlacer placer = new FleetPlacer(positions);

  @ParameterizedTest
  @ValueSource(strings = {"A1 across", "a 1 H", "A1-A3", "a3 to a1", "A-1 A-3", "A2, A1, A3"})
  void readsAShipAsPeopleTypeIt(String text) {
    placer.place(text);
    assertThat(positions.cells(placer.placed()[0])).containsExactly(0, 1, 2);
  }

  @ParameterizedTest
  @CsvSource({
    "D1 down, over the edge",
    "B5 down, C5 is blocked",
    "A3 down, two ships share A3",
    "B1 across, ships touch at A1 and B1",
    "C1 D2, do not have this ship's shape",
    "C3 down, no room for the other ships",
    "C3, has 2 cells"
  })
  void refusesAShipAndKeepsTheRest(String text, String message) {
    placer.place("A1 across");
    assertThatThrownBy(() -> placer.place(text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
    assertThat(placer.placed()).hasSize(1);
  }
}
