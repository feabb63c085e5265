package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * An immutable layout with some ships placed, and the shots that it has yet to explain: sinkings
 * that have no wreck, and hits that no ship covers. A <em>completion</em> places the remaining,
 * <em>free</em> ships so that every shot is explained.
 *
 * <p>The {@link #choices} partition its completions. Once it is {@link #explained}, the free ships
 * need only stay within their domains and not conflict with each other.
 */
public final class PartialLayout {
  /** One of these twins, which are interchangeable here, lies in this position. */
  public record Choice(ShipSet ships, int position) {}

  /** Stands for the position of a ship that is still free. */
  public static final int FREE = -1;

  private final Positions positions;
  private final NamedHits named;
  private final List<Sinking> sinkings;
  private final int[] layout;
  private final PositionSet[] domains;
  private final long[] openHits;
  private final ShipSet free;

  private PartialLayout(
      Positions positions,
      NamedHits named,
      List<Sinking> sinkings,
      int[] layout,
      PositionSet[] domains,
      long[] openHits,
      ShipSet free) {
    this.positions = positions;
    this.named = named;
    this.sinkings = sinkings;
    this.layout = layout;
    this.domains = domains;
    this.openHits = openHits;
    this.free = free;
  }

  /** What the shots say about the fleet. They must be in time order and at different cells. */
  public static PartialLayout after(List<Shot> shots, Positions positions) {
    long[] hits = positions.noCells();
    long[] ruledOut = Bits.empty(positions.limit());
    for (Shot shot : shots) {
      if (shot.answer().hit()) {
        Bits.add(hits, shot.cell());
      } else {
        Bits.addAll(ruledOut, positions.covering(shot.cell()));
      }
    }
    // A ship with a hit on every cell has sunk, so such a position is allowed only as a wreck.
    IntPredicate afloat =
        position ->
            positions.rules().silentSinkings() || !Bits.containsAll(hits, positions.mask(position));
    return covering(hits, afloat.and(p -> !Bits.has(ruledOut, p)), shots, positions);
  }

  /** A layout with no ship placed, whose ships must cover the hits using only allowed positions. */
  public static PartialLayout covering(
      long[] hits, IntPredicate allowed, List<Shot> shots, Positions positions) {
    IntPredicate tooCloseToHit =
        position ->
            Bits.countCommon(hits, positions.halo(position))
                > Bits.countCommon(hits, positions.mask(position));
    PositionSet[] domains = new PositionSet[positions.ships()];
    for (int ship = 0; ship < domains.length; ship++) {
      int twin = positions.twins(ship).lowest();
      domains[ship] =
          twin < ship
              ? domains[twin]
              : PositionSet.of(positions, ship).where(allowed.and(tooCloseToHit.negate()));
    }
    NamedHits named = new NamedHits(shots, positions);
    Arrays.setAll(domains, ship -> named.allowed(ship, domains[ship]));
    int[] layout = new int[domains.length];
    Arrays.fill(layout, FREE);
    return new PartialLayout(
        positions,
        named,
        Sinking.among(shots, positions),
        layout,
        domains,
        hits,
        ShipSet.first(domains.length));
  }

  public Positions positions() {
    return positions;
  }

  /** The ships that have no position yet. */
  public ShipSet free() {
    return free;
  }

  /** The positions that a free ship can still take. */
  public PositionSet domain(int ship) {
    return domains[ship];
  }

  /** Each ship's position, or {@link #FREE}. */
  public int[] layout() {
    return layout.clone();
  }

  /** The cells of the placed ships. */
  public long[] coveredCells() {
    long[] covered = positions.noCells();
    for (int position : layout) {
      if (position != FREE) {
        Bits.addAll(covered, positions.mask(position));
      }
    }
    return covered;
  }

  /** The hits that no placed ship covers. */
  public long[] openHits() {
    return openHits.clone();
  }

  private boolean wrecksPlaced() {
    return sinkings.isEmpty();
  }

  public boolean explained() {
    return wrecksPlaced() && Bits.isEmpty(openHits);
  }

  /** What making one partial layout from another costs, in steps of {@link StepBudget}. */
  public int cost() {
    return 100 + domains.length * (20 + domains[0].words() * (2 + Bits.count(openHits)));
  }

  /** Every way to explain the next sinking or, after those, the hit that has the fewest ways. */
  public List<Choice> choices() {
    List<Choice> choices = new ArrayList<>();
    if (!wrecksPlaced()) {
      Sinking sinking = sinkings.getFirst();
      for (ShipSet twins : interchangeable(sinking.ships().among(free))) {
        for (int wreck :
            named.allowed(twins.lowest(), sinking.wrecksOf(twins.lowest(), positions)).toArray()) {
          if (isClear(wreck)) {
            choices.add(new Choice(twins, wreck));
          }
        }
      }
    } else if (freeArea() >= Bits.count(openHits)) {
      long[] covering = positions.covering(mostConstrainedHit());
      for (ShipSet twins : interchangeable(free)) {
        for (int position : domains[twins.lowest()].within(covering).toArray()) {
          choices.add(new Choice(twins, position));
        }
      }
    }
    return choices;
  }

  /** Takes one of the {@link #choices}, for the first of its twins. */
  public PartialLayout with(Choice choice) {
    return with(choice.ships().lowest(), choice.position());
  }

  /**
   * Takes one of the {@link #choices} or, once all is explained, a position from the ship's domain.
   */
  public PartialLayout with(int ship, int position) {
    ShipSet others = free.without(ship);
    PositionSet[] narrowed = domains.clone();
    long[] conflicts = positions.conflicts(position);
    // Where several ships may cover a hit, the chosen one must be the lowest-numbered of them, or
    // the same layout would be counted twice.
    boolean firstOnHit = positions.rules().overlap() && wrecksPlaced() && !explained();
    long[] forbiddenToEarlier = firstOnHit ? positions.covering(mostConstrainedHit()) : conflicts;
    for (int other : others.toArray()) {
      narrowed[other] = domains[other].without(other < ship ? forbiddenToEarlier : conflicts);
    }
    int[] extended = layout.clone();
    extended[ship] = position;
    return new PartialLayout(
        positions,
        named,
        wrecksPlaced() ? sinkings : Sinking.afterFirst(sinkings, ship),
        extended,
        narrowed,
        Bits.minus(openHits, positions.mask(position)),
        others);
  }

  /** Every way to explain the sinkings, with twins told apart. */
  public List<PartialLayout> withWrecksPlaced(StepBudget budget) {
    budget.spend(100L * cost());
    if (wrecksPlaced()) {
      return List.of(this);
    }
    List<PartialLayout> cases = new ArrayList<>();
    for (Choice choice : choices()) {
      for (int ship : choice.ships().toArray()) {
        cases.addAll(with(ship, choice.position()).withWrecksPlaced(budget));
      }
    }
    return cases;
  }

  /** The domains of the free ships, with the largest ships first and twins next to each other. */
  public PositionSet[] freeDomains() {
    return Arrays.stream(positions.largestFirst())
        .filter(free::has)
        .mapToObj(ship -> domains[ship])
        .toArray(PositionSet[]::new);
  }

  /** The ships in groups of twins, or each alone where they may overlap. */
  List<ShipSet> interchangeable(ShipSet ships) {
    List<ShipSet> groups = new ArrayList<>();
    for (int ship : ships.toArray()) {
      ShipSet twins =
          positions.rules().overlap() ? ShipSet.only(ship) : named.twinsOf(ship).among(ships);
      if (twins.lowest() == ship) {
        groups.add(twins);
      }
    }
    return groups;
  }

  private boolean isClear(int position) {
    for (int placed : layout) {
      if (placed != FREE && Bits.intersects(positions.halo(placed), positions.mask(position))) {
        return false;
      }
    }
    return true;
  }

  int freeArea() {
    int area = 0;
    for (int ship : free.toArray()) {
      area += positions.cells(positions.first(ship)).length;
    }
    return area;
  }

  private int mostConstrainedHit() {
    int[] ships = free.toArray();
    int hardest = -1;
    int fewest = Integer.MAX_VALUE;
    for (int hit : Bits.toArray(openHits)) {
      int ways = 0;
      for (int ship : ships) {
        ways += domains[ship].countIn(positions.covering(hit));
      }
      if (ways < fewest) {
        fewest = ways;
        hardest = hit;
      }
    }
    return hardest;
  }
}
