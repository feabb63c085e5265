package fanfold.games.battleship;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The names of the ships in one game's answers. Editions differ: the one with a patrol boat has a
 * destroyer of three cells, and no cruiser.
 */
final class ShipNames {
  static final Pattern LIKE_A_NAME =
      Pattern.compile(
          "(?i)carrier|battle|cruiser|\\bsub|stroyer|patrol|\\bpt\\b|ship ?\\d|^[x./]+$");

  private static final Pattern PATROL_BOAT = Pattern.compile("\\b(patrol|pt)[ -]?(boat|ship)?\\b");
  private static final Map<String, String> OTHER_NAMES =
      Map.of("aircraftcarrier", "carrier", "battleship", "battleship", "sub", "submarine");

  private final Fleet fleet;
  private final boolean hasPatrolBoat;
  private final Map<String, Integer> lengths = new LinkedHashMap<>();

  /** The answers are in lower case. */
  ShipNames(Fleet fleet, String answers) {
    this.fleet = fleet;
    hasPatrolBoat = PATROL_BOAT.matcher(answers).find();
  }

  ShipSet shipsNamed(String typed) {
    String name = typed.strip().replaceFirst("^(the|my|your|an?) ", "");
    String standard =
        PATROL_BOAT.matcher(name).matches()
            ? "destroyer"
            : hasPatrolBoat && name.equals("destroyer")
                ? "cruiser"
                : OTHER_NAMES.getOrDefault(name.replaceAll("[ -]", ""), name);
    ShipSet ships = fleet.shipsNamed(standard);
    if (fleet.names().contains(standard)) {
      lengths.put(name, fleet.shapes().get(ships.lowest()).size());
    }
    return ships;
  }

  /** The length that each name so far was taken for. */
  Map<String, Integer> lengths() {
    return lengths;
  }
}
