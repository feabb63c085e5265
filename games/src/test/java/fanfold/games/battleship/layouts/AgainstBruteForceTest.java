package fanfold.games.battleship.layouts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.TestRules;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.BruteForce.Layout;
import fanfold.games.battleship.sampling.AdviceSimulation;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Compares every counter and sampler with a brute-force list of layouts, on random small boards.
 */
class AgainstBruteForceTest {
  private record Game(String text, Rules rules, List<Layout> layouts, List<Shot> shots) {
    List<Layout> agreeing() {
      return BruteForce.agreeing(layouts, shots, rules);
    }

    String shotsText() {
      return shots.stream().map(shot -> shot.describe(rules)).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
      return text + " shots=" + shotsText();
    }
  }

  private static final int BOARDS = Integer.getInteger("battleship.boards", 400);
  private static final List<Game> ALL = games();
  private static final List<Game> GAMES = ALL.stream().filter(g -> !g.layouts.isEmpty()).toList();

  private static List<Game> games() {
    Random random = new Random(1);
    List<Game> games = new ArrayList<>();
    while (games.size() < BOARDS) {
      String text = TestRules.random(random) + " silent-sinkings=" + (games.size() % 4 == 0);
      BruteForce plain = new BruteForce(TestRules.of(text));
      if (plain.size() > 0 && plain.size() < (text.contains("OVERLAP") ? 3_000 : 100_000)) {
        List<Layout> layouts = plain.layouts();
        List<Shot> shots =
            layouts.isEmpty()
                ? List.of()
                : plain.shotsAt(layouts.get(random.nextInt(layouts.size())), random);
        games.add(new Game(text, TestRules.of(text), layouts, shots));
      }
    }
    return games;
  }

  @Test
  void exactChancesAgreeBeforeAndAfterShots() {
    for (Game game : GAMES) {
      assertExact(game, List.of(), game.layouts);
      assertExact(game, ShotList.parse(game.shotsText(), game.rules), game.agreeing());
    }
  }

  @Test
  void theSweepMatchesBruteForce() {
    for (Game game : GAMES.stream().filter(game -> !game.rules.overlap()).toList()) {
      Positions positions = new Positions(game.rules);
      StepBudget budget = StepBudget.of(1e9);
      CellCounts cellCounts =
          PartialLayout.after(game.shots, positions).withWrecksPlaced(budget).stream()
              .map(partial -> new Sweep(partial, budget).cellCounts(positions))
              .reduce(CellCounts::plus)
              .orElseThrow();
      List<Layout> agreeing = game.agreeing();
      assertThat(cellCounts)
          .as("%s", game)
          .isEqualTo(new CellCounts(BigInteger.valueOf(agreeing.size()), counts(game, agreeing)));
    }
  }

  @Test
  void fleetsWithoutALayoutAreRefused() {
    List<Game> unplaceable = ALL.stream().filter(game -> game.layouts.isEmpty()).toList();
    assertThat(unplaceable).hasSizeGreaterThan(20);
    for (Game game : unplaceable) {
      assertThatThrownBy(
              () -> ExactCounter.chances(game.rules, List.of(), ExactCounter.Limit.SECONDS))
          .as("%s", game)
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("cannot fit");
    }
  }

  @Test
  void theFirstImpossibleShotIsNamed() {
    int refused = 0;
    for (Game game : GAMES.stream().filter(game -> !game.shots.isEmpty()).toList()) {
      List<Shot> shots = new ArrayList<>(game.shots);
      int lie = shots.size() / 2;
      Answer flipped = shots.get(lie).answer().hit() ? Answer.MISS : Answer.HIT;
      shots.set(lie, new Shot(shots.get(lie).cell(), flipped));
      List<Layout> left = game.layouts;
      int answered = 0;
      while (answered < shots.size() && !left.isEmpty()) {
        left = BruteForce.agreeing(left, shots.subList(0, ++answered), game.rules);
      }
      if (left.isEmpty()) {
        refused++;
        assertThatThrownBy(
                () -> ExactCounter.chances(game.rules, shots, ExactCounter.Limit.SECONDS))
            .as("%s", game)
            .hasMessageStartingWith("shot " + answered + ",");
      } else {
        assertExact(game, shots, left);
      }
    }
    assertThat(refused).isGreaterThan(20);
  }

  @Test
  void dealtLayoutsAgree() {
    for (Game game : GAMES.subList(0, BOARDS / 4)) {
      Tally tally = run(HeatmapSimulation.NAME, TestRules.parameters(game.text));
      assertSampled(game, HeatmapSimulation.chances(game.rules, tally), game.layouts);
    }
  }

  @Test
  void sampledAdviceAgrees() {
    for (Game game : GAMES.subList(0, BOARDS / 4)) {
      Map<String, String> parameters = new HashMap<>(TestRules.parameters(game.text));
      parameters.put("shots", game.shotsText());
      Tally tally = run(AdviceSimulation.NAME, parameters);
      assertSampled(game, AdviceSimulation.chances(game.rules, game.shots, tally), game.agreeing());
    }
  }

  private static Tally run(String simulation, Map<String, String> parameters) {
    return Catalog.installed().run(Batch.of(simulation, parameters, 7, "test", 5_000)).getFirst();
  }

  private static void assertExact(Game game, List<Shot> shots, List<Layout> layouts) {
    Chances chances =
        ExactCounter.chances(game.rules, shots, ExactCounter.Limit.SECONDS).orElseThrow();
    assertThat(chances.layouts()).as("%s", game).isEqualTo(layouts.size());
    chances.counts().ifPresent(got -> assertThat(got).isEqualTo(counts(game, layouts)));
    for (int cell = 0; cell < game.rules.board().cells(); cell++) {
      double chance = BruteForce.chance(layouts, cell);
      assertThat(chances.probabilities().get(cell))
          .as("%s", game)
          .isCloseTo(chance, within(chance == 0 ? 0 : 1e-10));
    }
  }

  private static void assertSampled(Game game, Chances chances, List<Layout> layouts) {
    for (int cell = 0; cell < game.rules.board().cells(); cell++) {
      assertThat(chances.probabilities().get(cell))
          .as("%s", game)
          .isCloseTo(
              BruteForce.chance(layouts, cell), within(5 * chances.errors().get(cell) + 0.002));
    }
  }

  private static List<BigInteger> counts(Game game, List<Layout> layouts) {
    return IntStream.range(0, game.rules.board().cells())
        .mapToObj(cell -> layouts.stream().filter(layout -> layout.covers(cell)).count())
        .map(BigInteger::valueOf)
        .toList();
  }
}
