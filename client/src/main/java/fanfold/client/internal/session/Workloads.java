package fanfold.client.internal.session;

import fanfold.client.dispatch.Round;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.internal.dispatch.Workload;
import fanfold.client.run.Venue;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Tells which of a session's rounds play at about the same speed. This class is thread-safe. */
final class Workloads {
  /**
   * Rounds of few candidates and of many are timed apart, since the candidates of a block share the
   * cost of its draws.
   */
  private record Key(String simulation, Map<String, String> parameters, boolean shared) {}

  /** A speed that a simulation stated, and the workload that shows how true it was. */
  private record Claim(double secondsPerTrial, SpeedEstimate measured) {}

  private final Map<Key, Workload> workloads = new HashMap<>();
  private final Map<String, Claim> firstClaims = new HashMap<>();
  private final Catalog catalog;
  private final boolean usesStatedSpeeds;

  Workloads(Catalog catalog, Venue venue) {
    this.catalog = catalog;
    usesStatedSpeeds = venue instanceof Venue.Lambda;
  }

  synchronized Workload of(Round round, boolean playsWholeBlocks) {
    Map<String, String> parameters = new HashMap<>(round.parameters());
    parameters.keySet().removeIf(name -> name.startsWith(Batch.RESERVED));
    Key key =
        new Key(
            round.simulation(),
            parameters,
            playsWholeBlocks
                && catalog.program(round.simulation()).isEmpty()
                && round.candidates().size() > 3);
    return workloads.computeIfAbsent(key, _ -> newWorkload(round));
  }

  /**
   * Once one stated speed has been timed, the others are scaled to match. Fanfold's own then need
   * no timing.
   */
  private Workload newWorkload(Round round) {
    if (catalog.program(round.simulation()).isPresent()) {
      return Workload.ofOneCandidateACall();
    }
    Workload workload = new Workload();
    OptionalDouble stated =
        usesStatedSpeeds
            ? catalog.secondsPerTrial(SpeedTest.sampleOf(round))
            : OptionalDouble.empty();
    if (stated.isPresent()) {
      Claim first =
          firstClaims.computeIfAbsent(
              round.simulation(), _ -> new Claim(stated.getAsDouble(), workload.speed()));
      boolean timed = !first.measured().needsMeasuring();
      double timesSlower =
          timed ? first.measured().secondsPerTrial().orElseThrow() / first.secondsPerTrial() : 1;
      if (timed && catalog.isBuiltIn(round.simulation())) {
        workload.speed().assume(timesSlower * stated.getAsDouble());
      } else {
        workload.speed().guess(OptionalDouble.of(timesSlower * stated.getAsDouble()));
      }
    }
    return workload;
  }
}
