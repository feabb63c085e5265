package fanfold.client.study;

import fanfold.client.dispatch.Rounds;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.SimulationJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A simulation with its settings and a seed. It gives what {@code fanfold run} gives for the same.
 *
 * <pre>{@code
 * Study study = Study.of(Path.of("queue.jar"), "queue", 42).with("minutes", 2).vary("agents", 3, 4);
 * try (Session session = study.open(new Venue.Local())) {
 *   for (Result result : study.run(session, 100_000)) {
 *     System.out.println(result.variant() + " " + result.estimate("wait"));
 *   }
 * }
 * }</pre>
 *
 * @param variants what each variant sets besides the parameters. All play the same draws.
 */
public record Study(
    Catalog catalog,
    String name,
    long seed,
    Map<String, String> parameters,
    List<Map<String, String>> variants) {
  private static final String PHASE = "run";

  public Study {
    parameters = Map.copyOf(parameters);
    variants = List.copyOf(variants);
  }

  /** One of the simulations in a jar. */
  public static Study of(Path jar, String name, long seed) {
    return new Study(SimulationJar.open(jar).catalog(), name, seed, Map.of(), List.of(Map.of()));
  }

  /** A simulation of this program. For Lambda, deploy the jar that its class is in. */
  public static Study of(Simulation simulation, long seed) {
    List<Simulation> others =
        Catalog.installed().simulations().stream()
            .filter(other -> !other.getClass().equals(simulation.getClass()))
            .toList();
    Catalog catalog = new Catalog(others).with(List.of(simulation));
    return new Study(catalog, simulation.name(), seed, Map.of(), List.of(Map.of()));
  }

  public Study with(String parameter, Object value) {
    return new Study(catalog, name, seed, plus(parameters, parameter, value), variants);
  }

  /** Gives each variant so far each of these values. */
  public Study vary(String parameter, Object... values) {
    List<Map<String, String>> all =
        variants.stream()
            .flatMap(variant -> Stream.of(values).map(value -> plus(variant, parameter, value)))
            .toList();
    return new Study(catalog, name, seed, parameters, all);
  }

  /** A session to run in, whose cost cap covers all its runs. It keeps no folder. */
  public Session open(Venue venue) {
    return new Session(catalog, venue);
  }

  /** Plays so many trials of each variant. */
  public List<Result> run(Rounds session, long trials) {
    return play(session, rehearse(), PHASE, trials);
  }

  /** Plays until each variant's interval is narrow enough, or the trials allowed are used up. */
  public List<Result> run(Rounds session, Precision precision) {
    return run(session, precision, _ -> {});
  }

  /** The same, telling a listener the trials of each round before it is played. */
  public List<Result> run(Rounds session, Precision precision, Precision.Listener listener) {
    Rehearsal rehearsal = rehearse();
    rehearsal.results().forEach(result -> result.measure(precision.measure()));
    return precision.reach((phase, trials) -> play(session, rehearsal, phase, trials), listener);
  }

  /**
   * Plays one trial of each variant here, which shows what the simulation records.
   *
   * @throws BadInput if it does not accept the settings
   */
  public List<Result> sample() {
    return rehearse().results();
  }

  private record Rehearsal(boolean paired, List<Result> results) {}

  /** One trial here shows what is recorded, and finds bad settings before anything is spent. */
  private Rehearsal rehearse() {
    try {
      return rehearse(variants.size() > 1);
    } catch (BadInput _) {
      // A simulation may refuse to pair some variants. If it refused more, it does so again.
      return rehearse(false);
    }
  }

  private Rehearsal rehearse(boolean paired) {
    Batch batch = round(paired, "rehearsal", 1);
    List<Tally> tallies = catalog.run(batch);
    Simulation simulation = catalog.named(name);
    List<List<Measure>> declared =
        batch.settings(simulation).stream().map(simulation::measures).toList();
    return new Rehearsal(paired, results(declared, tallies));
  }

  private List<Result> play(Rounds session, Rehearsal rehearsal, String phase, long trials) {
    return results(
        rehearsal.results().stream().map(Result::measures).toList(),
        session.play(round(rehearsal.paired(), phase, trials)));
  }

  private Batch round(boolean paired, String phase, long trials) {
    return Batch.of(name, parameters, seed, phase, trials).withCandidates(variants, paired);
  }

  private List<Result> results(List<List<Measure>> declared, List<Tally> tallies) {
    return IntStream.range(0, variants.size())
        .mapToObj(
            i ->
                new Result(
                    variants.get(i),
                    withUndeclared(declared.get(i), tallies.get(i)),
                    tallies.get(i)))
        .toList();
  }

  private static List<Measure> withUndeclared(List<Measure> declared, Tally tally) {
    List<Measure> all = new ArrayList<>(declared);
    all.removeIf(measure -> !tally.moments().containsKey(measure.name()));
    tally.moments().keySet().stream()
        .filter(recorded -> !Tally.isDerived(recorded))
        .filter(recorded -> declared.stream().noneMatch(known -> known.name().equals(recorded)))
        .forEach(recorded -> all.add(new Measure(recorded, false)));
    return all;
  }

  private static Map<String, String> plus(Map<String, String> texts, String key, Object value) {
    Map<String, String> more = new LinkedHashMap<>(texts);
    more.put(key, value.toString());
    return more;
  }
}
