package fanfold.games.sushigo.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.games.sushigo.advice.Readings;
import fanfold.games.sushigo.advice.TypedPosition;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EndgameTest {
  private static final Rules RULES = RuleSet.named("original").forPlayers(2);
  private static final List<String> CARDS =
      List.of("egg", "salmon", "squid", "wasabi", "tempura", "sashimi", "dumpling");

  @Test
  void agreesWithAPlainSolver() {
    Random random = new Random(1);
    List<Double> values = new ArrayList<>();
    for (int each = 0; each < 40; each++) {
      int cards = each < 4 ? 5 : 3 + each % 2;
      List<String> deck =
          new ArrayList<>(Collections.nCopies(4, CARDS).stream().flatMap(List::stream).toList());
      Collections.shuffle(deck, random);
      Seat own = new Seat(deck.subList(0, cards), deck.subList(cards, 10));
      Seat rival = new Seat(deck.subList(10, 10 + cards), deck.subList(10 + cards, 20));
      // The scores make the game close.
      int behind = own.points() - rival.points();
      TypedPosition position =
          TypedPosition.parse(
              RULES,
              3,
              "50," + (50 + behind),
              "",
              List.of(String.join(",", own.hand), String.join(",", rival.hand)),
              List.of(String.join(",", own.table), String.join(",", rival.table)));

      double solved =
          Readings.of(position).likeliest().solve().stream()
              .mapToDouble(SolvedMove::value)
              .max()
              .orElseThrow();

      assertThat(solved).as("%s", position).isCloseTo(value(own, rival, behind), within(0.01));
      values.add(solved);
    }
    assertThat(values).contains(0.0, 1.0).anyMatch(value -> value % 0.5 > 0.01);
  }

  private record Seat(List<String> hand, List<String> table) {
    int points() {
      int points = 0;
      int wasabi = 0;
      for (String card : table) {
        int nigiri = 1 + CARDS.subList(0, 3).indexOf(card);
        points += nigiri * (wasabi > 0 ? 3 : 1);
        wasabi = card.equals("wasabi") ? wasabi + 1 : Math.max(0, wasabi - Integer.signum(nigiri));
      }
      int dumplings = Math.min(5, Collections.frequency(table, "dumpling"));
      return points
          + Collections.frequency(table, "tempura") / 2 * 5
          + Collections.frequency(table, "sashimi") / 3 * 10
          + dumplings * (dumplings + 1) / 2;
    }

    Seat after(int pick, Seat other, int othersPick) {
      List<String> received = new ArrayList<>(other.hand);
      received.remove(othersPick);
      return new Seat(received, Stream.concat(table.stream(), Stream.of(hand.get(pick))).toList());
    }
  }

  private static double value(Seat own, Seat rival, int behind) {
    int cards = own.hand.size();
    if (cards == 0) {
      return (1 + Integer.signum(own.points() - rival.points() - behind)) / 2.0;
    }
    double[][] payoffs = new double[cards][cards];
    for (int i = 0; i < cards; i++) {
      for (int j = 0; j < cards; j++) {
        payoffs[i][j] = value(own.after(i, rival, j), rival.after(j, own, i), behind);
      }
    }
    return cards == 1 ? payoffs[0][0] : byRegretMatching(payoffs);
  }

  private static double byRegretMatching(double[][] payoffs) {
    int size = payoffs.length;
    double[][] regrets = new double[2][size];
    double weighted = 0;
    int steps = 500;
    for (int step = 1; step <= steps; step++) {
      for (int side = 0; side < 2; side++) {
        double[] gains = new double[size];
        double mean = 0;
        for (int i = 0; i < size; i++) {
          for (int j = 0; j < size; j++) {
            gains[i] += share(regrets[1 - side], j) * (side == 0 ? payoffs[i][j] : -payoffs[j][i]);
          }
          mean += share(regrets[side], i) * gains[i];
        }
        for (int i = 0; i < size; i++) {
          regrets[side][i] = Math.max(0, regrets[side][i] + gains[i] - mean);
        }
        weighted += side == 0 ? step * mean : 0;
      }
    }
    return weighted / (steps * (steps + 1) / 2.0);
  }

  private static double share(double[] regrets, int i) {
    double sum = 0;
    for (double regret : regrets) {
      sum += regret;
    }
    return sum == 0 ? 1.0 / regrets.length : regrets[i] / sum;
  }
}
