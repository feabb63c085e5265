package fanfold.client.analysis.battleship;

import fanfold.client.analysis.battleship.FleetSearch.Entrant;
import fanfold.client.analysis.battleship.FleetSearch.Rival;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.shooters.SeenFleets;
import fanfold.games.battleship.shooters.Strategy;
import fanfold.games.battleship.shooters.Weights;
import fanfold.games.battleship.shooters.WeightsText;
import java.util.ArrayList;
import java.util.List;

/**
 * Placer and shooter in turn, as in fictitious play. The placer finds fleets that outlast the
 * shooter, and the shooter then expects all the fleets so far.
 */
final class SelfPlay {
  /** The share of its games in which a wary shooter expects the placer's fleets. */
  private static final double WARY = 0.9;

  /** So many random fleets show how often ships touch by chance. */
  private static final int RANDOM_FLEETS = 1_000;

  private final Positions positions;
  private final FleetSearch placer;
  private final int lineage;
  private final SeenFleets random;
  private final SeenFleets seen;
  private final List<List<Entrant>> turns = new ArrayList<>();

  /**
   * Starts before the first turn.
   *
   * @param lineage for how many turns the placer improves on its fleets before it starts afresh
   */
  SelfPlay(Positions positions, FleetSearch placer, int lineage) {
    this.positions = positions;
    this.placer = placer;
    this.lineage = lineage;
    random = new SeenFleets(positions, placer.randomFleets(RANDOM_FLEETS));
    seen = new SeenFleets(positions, List.of());
  }

  /** A shooter that mostly expects the fleets so far, and never turns to a hunt in random order. */
  Opponent wary() {
    return shooter("wary", WARY, Weights.ENDLESS);
  }

  /** The shooter that expects the fleets so far in this share of its games. */
  Opponent shooter(String variant, double share, double patience) {
    Weights weights = seen.weights(share, random, patience);
    return new Opponent(variant, Strategy.ROBUST, WeightsText.of(weights, positions));
  }

  /** Has the placer answer these rivals, and the shooter learn from its fleets. */
  void turn(List<Rival> rivals, long budget) {
    List<int[]> parents = turns.size() % lineage == 0 ? List.of() : fleetsOfLast(1);
    turns.add(placer.generation(parents, rivals, budget));
    seen.addAll(fleetsOfLast(1));
  }

  List<int[]> fleetsOfLast(int count) {
    return turns.subList(turns.size() - count, turns.size()).stream()
        .flatMap(winners -> FleetSearch.layoutsOf(winners).stream())
        .toList();
  }

  /** For each turn, the mean shots that its fleets lasted against the first rival. */
  List<Double> levels() {
    return turns.stream()
        .map(winners -> winners.stream().mapToDouble(each -> each.shots()[0]).average().orElse(0))
        .toList();
  }
}
