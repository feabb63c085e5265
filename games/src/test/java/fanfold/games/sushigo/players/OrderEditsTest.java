package fanfold.games.sushigo.players;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.Scenario;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderEditsTest {
  /** A card's value is its index, so each sum tells which card the edited order takes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wasabi sashimi sashimi tempura / tempura maki2 | squid egg sashimi tempura maki3 maki1
          ice-cream ice-cream ice-cream tea / sashimi sashimi | ice-cream tea sashimi miso
          maki3 maki3 / | maki1 maki2 wasabi
          """)
  void everyEditIsCreditedWithWhatTheEditedOrderTakes(String tables, String hand) {
    Position position =
        new Scenario("party:my-first-meal", tables).hands(hand + "/" + hand).position;
    Rules rules = position.rules();
    List<Entry> all = rules.entries();
    List<Entry> listed = new ArrayList<>(all);
    Random random = new Random(1);
    listed.removeIf(entry -> !entry.isPlain() && random.nextInt(4) > 0);
    Collections.shuffle(listed, random);
    OrderEdits edits = new OrderEdits(Order.of(listed), rules);
    OrderEdits.Option[] options = edits.optionsOf(position.hand(0).kinds(), position, 0);
    Stream.of(options).forEach(option -> option.value = option.card.index());
    edits.credit(options);

    List<Long> expected = new ArrayList<>();
    List<Long> credited = new ArrayList<>();
    int places = OrderEdits.placesIn(Order.of(listed));
    for (Entry entry : all) {
      for (int place = 0; place < places - (entry.isPlain() ? 1 : 0); place++) {
        List<Entry> edited = new ArrayList<>(listed);
        int before = (int) listed.stream().limit(place).filter(each -> !each.equals(entry)).count();
        edited.remove(entry);
        if (place < places - 1) {
          edited.add(before, entry);
        }
        expected.add(pickBy(edited, position) - pickBy(listed, position));
        credited.add(edits.sums()[all.indexOf(entry) * places + place]);
      }
    }
    assertThat(credited).isEqualTo(expected).anyMatch(gain -> gain != 0);
  }

  private static long pickBy(List<Entry> entries, Position position) {
    return new OrderPlayer(Order.of(entries), position.rules(), new SeatRandom.Sequential())
        .choose(position, 0, position.hand(0).kinds())
        .index();
  }
}
