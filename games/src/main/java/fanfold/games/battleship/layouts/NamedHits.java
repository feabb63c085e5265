package fanfold.games.battleship.layouts;

import fanfold.core.BadInput;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import fanfold.games.battleship.Shot;
import java.util.List;

/** What the hits that named a ship say about where each ship lies. */
final class NamedHits {
  private final List<Shot> hits;
  private final Positions positions;

  NamedHits(List<Shot> shots, Positions positions) {
    this.positions = positions;
    hits = shots.stream().filter(shot -> !shot.answer().struck().isEmpty()).toList();
    if (positions.rules().overlap()
        && hits.stream().anyMatch(hit -> hit.answer().struck().count() > 1)) {
      throw new BadInput(
          "where ships overlap, a hit must name its ship, and not a length that several have");
    }
  }

  /**
   * Narrows a ship's domain. A ship that a hit names alone must cover that cell. Unless ships
   * overlap, a ship that the hit rules out must not.
   */
  PositionSet allowed(int ship, PositionSet domain) {
    PositionSet allowed = domain;
    for (Shot hit : hits) {
      ShipSet struck = hit.answer().struck();
      if (struck.equals(ShipSet.only(ship))) {
        allowed = allowed.within(positions.covering(hit.cell()));
      } else if (!struck.has(ship) && !positions.rules().overlap()) {
        allowed = allowed.without(positions.covering(hit.cell()));
      }
    }
    return allowed;
  }

  /** The ship, and those of its twins that no hit has told apart from it. */
  ShipSet twinsOf(int ship) {
    int twins = positions.twins(ship).bits();
    for (Shot hit : hits) {
      ShipSet struck = hit.answer().struck();
      twins &= struck.has(ship) ? struck.bits() : ~struck.bits();
    }
    return new ShipSet(twins);
  }
}
