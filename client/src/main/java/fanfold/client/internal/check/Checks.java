package fanfold.client.internal.check;

import static java.util.stream.Collectors.joining;

import fanfold.client.run.RunListener;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** All the checks of one simulation. */
public record Checks(Catalog catalog, String simulation, long seed, RunListener listener) {
  /**
   * Checks each version of the code. Without settings, it takes the simulation's example.
   *
   * @param blocks how many each check plays, or empty for as many as take a second
   */
  public List<Finding> run(
      Map<String, String> settings, List<Map<String, String>> versions, OptionalInt blocks) {
    List<Finding> findings = new ArrayList<>();
    for (Map<String, String> version : versions) {
      Map<String, String> parameters =
          new HashMap<>(settings.isEmpty() ? catalog.named(simulation).example() : settings);
      parameters.putAll(version);
      String prefix = version.values().stream().map(name -> name + ": ").collect(joining());
      for (Finding each : ofOne(parameters, blocks)) {
        findings.add(new Finding(each.name(), each.verdict(), prefix + each.finding()));
      }
    }
    return findings;
  }

  /**
   * Checks one version of the code. A game that breaks a rule skips the determinism check, which it
   * would fail too or never finish.
   */
  private List<Finding> ofOne(Map<String, String> parameters, OptionalInt blocks) {
    List<Finding> findings = new ArrayList<>();
    Optional<Variant<?>> game = Catalog.gameOf(catalog.named(simulation), parameters);
    if (game.isPresent()) {
      findings.addAll(new RulesCheck<>(game.get(), seed).run(RulesCheck.USUAL_TIME));
      parameters.putIfAbsent(Player.PARAMETER.name(), RulesCheck.PLAYER);
    }
    if (Finding.pass(findings)) {
      Batch batch = Batch.of(simulation, parameters, seed, "check", 1);
      findings.addAll(new DeterminismCheck(catalog, batch).run(blocks, listener));
    }
    return findings;
  }
}
