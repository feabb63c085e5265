package fanfold.client.analysis.battleship;

import static fanfold.games.battleship.shooters.ShootingSimulation.AS_DRAWN;
import static fanfold.games.battleship.shooters.ShootingSimulation.FLEET;
import static fanfold.games.battleship.shooters.ShootingSimulation.STRATEGY;
import static fanfold.games.battleship.shooters.ShootingSimulation.WEIGHTS;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.Symmetry;
import fanfold.games.battleship.shooters.LayoutText;
import fanfold.games.battleship.shooters.ShootingSimulation;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Plays fleets against shooters. Every call sees games that no earlier call has seen. */
final class FleetGames {
  private final Positions positions;
  private final Rounds rounds;
  private final long seed;
  private int steps;

  FleetGames(Positions positions, Rounds rounds, long seed) {
    this.positions = positions;
    this.rounds = rounds;
    this.seed = seed;
  }

  /** For each opponent, the result of each fleet in so many games, in random mirror images. */
  List<List<ShotStatistics>> ofEach(List<int[]> fleets, List<Opponent> opponents, long games) {
    return play(fleets.stream().map(fleet -> hiding(List.of(fleet))).toList(), opponents, games);
  }

  /**
   * For each opponent, the result of hiding one of these fleets in each game. Without any, the
   * fleets are random.
   */
  List<ShotStatistics> ofAny(List<int[]> fleets, List<Opponent> opponents, long games) {
    return play(List.of(hiding(fleets)), opponents, games).stream().map(List::getFirst).toList();
  }

  /** For each opponent, the result of fleets that are placed at random. */
  List<ShotStatistics> ofRandom(List<Opponent> opponents, long games) {
    return ofAny(List.of(), opponents, games);
  }

  /**
   * The result of the fleet's weakest mirror image. The least of several means is too low, so half
   * of the games choose the image and the others measure it.
   */
  ShotStatistics ofWeakestImage(int[] fleet, Opponent opponent, long games) {
    List<Map<String, String>> images =
        Symmetry.mirrorImages(fleet, positions).stream()
            .map(image -> Map.of(FLEET.name(), textOf(List.of(image)), AS_DRAWN.name(), "true"))
            .toList();
    List<ShotStatistics> tried =
        play(images, List.of(opponent), games / 2 / images.size()).getFirst();
    int weakest =
        IntStream.range(0, images.size())
            .boxed()
            .min(Comparator.comparingDouble(image -> tried.get(image).meanShots()))
            .orElseThrow();
    return play(List.of(images.get(weakest)), List.of(opponent), games / 2).getFirst().getFirst();
  }

  /** Each opponent has a round of its own, and so a measured speed of its own. */
  private List<List<ShotStatistics>> play(
      List<Map<String, String>> fleets, List<Opponent> opponents, long games) {
    String phase = "fleets-" + ++steps;
    List<List<Tally>> tallies =
        rounds.playAll(
            opponents.stream()
                .map(this::parametersOf)
                .map(
                    each ->
                        Round.of(ShootingSimulation.NAME, each, seed, phase, Math.max(2, games)))
                .map(round -> round.withCandidates(fleets, false))
                .toList());
    return IntStream.range(0, opponents.size())
        .mapToObj(i -> statistics(opponents.get(i), tallies.get(i)))
        .toList();
  }

  private static List<ShotStatistics> statistics(Opponent opponent, List<Tally> tallies) {
    return tallies.stream()
        .map(tally -> ShotStatistics.of(opponent.variant(), opponent.strategy(), tally))
        .toList();
  }

  private Map<String, String> parametersOf(Opponent opponent) {
    Map<String, String> parameters =
        positions.rules().parametersWith(STRATEGY, Parameter.wordFor(opponent.strategy()));
    parameters.put(WEIGHTS.name(), opponent.weights());
    return parameters;
  }

  private Map<String, String> hiding(List<int[]> fleets) {
    return Map.of(FLEET.name(), textOf(fleets));
  }

  private String textOf(List<int[]> fleets) {
    return LayoutText.of(fleets, positions);
  }
}
