package fanfold.client.internal.check;

import fanfold.client.internal.check.Finding.Verdict;
import fanfold.core.BadInput;
import fanfold.core.LruCache;
import fanfold.core.Simulation;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Variant;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game of one of a study's candidates, once it has passed a short check of its rules. */
public final class GameSetUp {
  private static final Duration SHORT_CHECK = Duration.ofMillis(200);

  private record Key(Simulation simulation, Map<String, String> values) {}

  // A command asks several times, and a program may run one game again and again.
  private static final LruCache<Key, GameSetUp> CHECKED = new LruCache<>(16);

  private final Variant<?> variant;
  private final List<Finding> checks;
  private @Nullable GameSpeed speed;

  private GameSetUp(Variant<?> variant, boolean isBuiltIn) {
    this.variant = variant;
    checks = isBuiltIn ? List.of() : new RulesCheck<>(variant, 1).run(SHORT_CHECK);
    requirePass(variant, checks);
  }

  /**
   * Empty unless the simulation is a game.
   *
   * @throws BadInput if the game breaks a rule, since its figures would then be wrong
   */
  public static Optional<GameSetUp> of(
      Simulation simulation, Map<String, String> parameters, Map<String, String> candidate) {
    Map<String, String> values = new HashMap<>(parameters);
    values.putAll(candidate);
    values.keySet().removeIf(name -> name.startsWith(Batch.RESERVED));
    return Catalog.gameOf(simulation, values)
        .map(
            variant ->
                CHECKED.get(
                    new Key(simulation, values),
                    () ->
                        new GameSetUp(
                            variant, Catalog.holding(simulation).isBuiltIn(simulation.name()))));
  }

  /** The same, and refuses a simulation that is no game. */
  public static GameSetUp require(
      Simulation simulation, Map<String, String> parameters, Map<String, String> candidate) {
    return of(simulation, parameters, candidate)
        .orElseThrow(
            () ->
                new BadInput(
                    simulation.name() + " is not a fanfold.core.play.Game, so it has no players"));
  }

  /** What the check could not settle. */
  public List<String> warnings() {
    return checks.stream()
        .filter(check -> check.verdict() == Verdict.WARN)
        .map(check -> "The check '%s' warns: %s.".formatted(check.name(), check.finding()))
        .toList();
  }

  public Variant<?> variant() {
    return variant;
  }

  public synchronized GameSpeed speed() {
    if (speed == null) {
      speed = new GameSpeed(variant);
    }
    return speed;
  }

  /** The game's own usual player, or else the strongest search that is quick enough. */
  public String usualPlayer() {
    String own = variant.game().usualPlayer();
    return own.isEmpty() ? Players.search(speed().usualSimulations()) : own;
  }

  private static void requirePass(Variant<?> variant, List<Finding> checks) {
    for (Finding check : checks) {
      if (check.verdict() == Verdict.FAIL) {
        throw new BadInput(
            "%s fails the check '%s': %s"
                .formatted(variant.game().name(), check.name(), check.finding()));
      }
    }
  }
}
