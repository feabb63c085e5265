package fanfold.client.analysis.battleship;

import fanfold.client.internal.rounds.Halving;
import fanfold.core.Draws;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.sampling.Dealer;
import fanfold.games.battleship.sampling.DealerFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The placer: it looks for the fleets whose worst case among some shooters is best. */
final class FleetSearch {
  /**
   * A shooter to outlast.
   *
   * @param par the shots that count as no gain against it
   */
  record Rival(Opponent opponent, double par) {}

  /**
   * A fleet in a race.
   *
   * @param shots its mean so far against each rival
   * @param gain its least lead over a rival's par
   */
  @SuppressWarnings("ArrayRecordComponent") // Entrants are never compared.
  record Entrant(int[] layout, long games, double[] shots, double gain) {}

  static final int HEATS_PER_GENERATION = 2;

  private static final int MOST_FLEETS = 320;
  private static final int FEWEST_FLEETS = 10;
  private static final int GAMES_PER_FLEET = 32;
  private static final int FLEETS_PER_WINNER = 10;
  private static final double NEW_FLEETS = 0.15;
  private static final double ANOTHER_MOVE = 0.3;
  private static final int TRIES_TO_MOVE = 100;

  private final Positions positions;
  private final FleetGames games;
  private final Dealer dealer;
  private final Draws draws;

  FleetSearch(Positions positions, FleetGames games, long seed) {
    this.positions = positions;
    this.games = games;
    dealer = DealerFactory.forRules(positions.rules()).dealer(positions);
    draws = Draws.named(seed + "/battleship-place");
  }

  static List<int[]> layoutsOf(List<Entrant> entrants) {
    return entrants.stream().map(Entrant::layout).toList();
  }

  List<int[]> randomFleets(int count) {
    return Stream.generate(this::randomFleet).limit(count).toList();
  }

  /**
   * The winners among the parents, their offspring and new fleets, best first.
   *
   * @param parents none, for a race of new fleets alone
   * @param budget the games against each rival
   */
  List<Entrant> generation(List<int[]> parents, List<Rival> rivals, long budget) {
    int size = Math.clamp(budget / GAMES_PER_FLEET, FEWEST_FLEETS, MOST_FLEETS);
    List<int[]> field = new ArrayList<>(parents);
    while (field.size() < size) {
      field.add(
          parents.isEmpty() || draws.chance(NEW_FLEETS)
              ? randomFleet()
              : moved(parents.get(draws.below(parents.size()))));
    }
    return race(field, rivals, size / FLEETS_PER_WINNER, HEATS_PER_GENERATION, budget);
  }

  /**
   * The winners of a race, best first. Each heat gets an equal share of the budget.
   *
   * @param budget the games against each rival
   */
  List<Entrant> race(List<int[]> fleets, List<Rival> rivals, int winners, int heats, long budget) {
    List<Entrant> entrants =
        fleets.stream().map(fleet -> new Entrant(fleet, 0, new double[rivals.size()], 0)).toList();
    return Halving.race(
        entrants, winners, heats, (field, _) -> heat(field, rivals, budget / heats));
  }

  private List<Entrant> heat(List<Entrant> field, List<Rival> rivals, long budget) {
    long each = Math.max(1, budget / field.size());
    List<List<ShotStatistics>> results =
        games.ofEach(layoutsOf(field), rivals.stream().map(Rival::opponent).toList(), each);
    return IntStream.range(0, field.size())
        .mapToObj(
            i ->
                after(field.get(i), results.stream().map(all -> all.get(i)).toList(), each, rivals))
        .sorted(Comparator.comparingDouble(Entrant::gain).reversed())
        .toList();
  }

  /** Adds a heat of so many games against each rival. */
  private static Entrant after(
      Entrant entrant, List<ShotStatistics> heat, long games, List<Rival> rivals) {
    double share = (double) games / (entrant.games + games);
    double[] shots = entrant.shots.clone();
    double gain = Double.POSITIVE_INFINITY;
    for (int rival = 0; rival < shots.length; rival++) {
      shots[rival] += share * (heat.get(rival).meanShots() - shots[rival]);
      gain = Math.min(gain, shots[rival] - rivals.get(rival).par());
    }
    return new Entrant(entrant.layout, entrant.games + games, shots, gain);
  }

  private int[] randomFleet() {
    int[] layout = new int[positions.ships()];
    dealer.deal(draws, layout);
    return layout;
  }

  /** A copy in which a ship or more have moved to any free place. */
  private int[] moved(int[] parent) {
    int[] layout = parent.clone();
    do {
      int ship = draws.below(layout.length);
      layout[ship] =
          IntStream.generate(() -> positions.first(ship) + draws.below(positions.count(ship)))
              .limit(TRIES_TO_MOVE)
              .filter(position -> isFree(position, ship, layout))
              .findFirst()
              .orElse(layout[ship]);
    } while (draws.chance(ANOTHER_MOVE));
    return layout;
  }

  private boolean isFree(int position, int ship, int[] layout) {
    return IntStream.range(0, layout.length)
        .filter(other -> other != ship)
        .noneMatch(
            other -> Bits.intersects(positions.halo(layout[other]), positions.mask(position)));
  }
}
