package fanfold.client.cli.simulation;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.study.ParameterText;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Names;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.SimulationJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a simulation and set its parameters. */
final class SimulationOptions {

  @Parameters(index = "0", paramLabel = "NAME", description = "The simulation's name.")
  String name = "";

  @Parameters(
      index = "1..*",
      paramLabel = "KEY=VALUE",
      description = "Its parameters, which `fanfold run NAME --parameters` lists.")
  List<String> assignments = new ArrayList<>();

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "The jar that holds it, of up to 200 MB, unless it is one of Fanfold's.")
  @Nullable Path path;

  private @Nullable SimulationJar jar;
  private boolean takesRanges;

  /** Loads the jar. A resumed run takes the copy in its folder, whatever became of the original. */
  Catalog catalog(Optional<Path> resumedFolder) {
    if (path == null) {
      return Catalog.installed();
    }
    jar =
        SimulationJar.open(resumedFolder.map(folder -> folder.resolve(RunFolder.JAR)).orElse(path));
    return jar.catalog();
  }

  /**
   * The study that the arguments describe, in the run's session. The run keeps a copy of the jar.
   */
  Study study(CommandContext run) {
    if (jar != null) {
      run.session().store().keepJar(jar);
    }
    Study study = bare(jar == null ? Catalog.installed() : jar.catalog(), run.seed());
    return run.adopt(
        assign(study, withData(parameters(study.simulation()), study.simulation(), run)));
  }

  Study study(Catalog catalog, long seed) {
    Study study = bare(catalog, seed);
    return assign(study, parameters(study.simulation()));
  }

  /** Has the values be ranges where they look like one, as only a search allows. */
  SimulationOptions withRanges() {
    takesRanges = true;
    return this;
  }

  /** Replaces each data file's path, so that a resumed run sees no later edit. */
  static Map<String, String> withData(
      Map<String, String> values, Simulation simulation, CommandContext run) {
    Map<String, String> texts = new LinkedHashMap<>(values);
    texts.replaceAll(
        (key, value) -> ParameterText.named(simulation, key).isFile() ? run.data(value) : value);
    return texts;
  }

  private Study bare(Catalog catalog, long seed) {
    try {
      List<String> names = catalog.simulations().stream().map(Simulation::name).toList();
      return Study.of(
          catalog, Optional.ofNullable(jar), Names.find("simulation", name, names), seed);
    } catch (BadInput e) {
      throw path != null ? e : new BadInput(e.getMessage() + " One of your own needs --jar", e);
    }
  }

  private Study assign(Study bare, Map<String, String> values) {
    Study study = bare;
    for (Map.Entry<String, String> each : values.entrySet()) {
      study =
          takesRanges && ParameterText.isRange(each.getValue())
              ? study.within(each.getKey(), each.getValue())
              : study.with(each.getKey(), each.getValue());
    }
    return study;
  }

  /** In the order given, and under the names that the simulation declares. */
  private Map<String, String> parameters(Simulation simulation) {
    Map<String, String> parameters = new LinkedHashMap<>();
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      if (parts.length < 2) {
        throw new BadInput(
            "set a parameter as one word, key=value, not " + BadInput.quote(assignment));
      }
      String key = ParameterText.named(simulation, parts[0]).name();
      if (parameters.put(key, parts[1]) != null) {
        throw new BadInput(BadInput.quote(key) + " is set twice; --vary compares values");
      }
    }
    return parameters;
  }
}
