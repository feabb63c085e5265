package fanfold.client.cli.simulation;

import static java.util.Objects.requireNonNull;

import fanfold.client.cli.options.Assignments;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.internal.code.KeptCode;
import fanfold.client.internal.code.SourceFiles;
import fanfold.client.study.ParameterText;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Names;
import fanfold.core.Parameter;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.SimulationJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a simulation and set its parameters. */
final class SimulationOptions {
  static final int MOST_CANDIDATES = 100;

  @Parameters(
      paramLabel = "NAME KEY=VALUE",
      hideParamSyntax = true,
      description =
          "The simulation's name or its source file, such as Darts.java, and then the parameters that `fanfold run NAME --parameters` lists. Several source files are compared.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "The jar that holds it, of up to 200 MB, unless it is one of Fanfold's.")
  @Nullable Path path;

  private ProgramOptions program = new ProgramOptions();
  private @Nullable Catalog catalog;
  private boolean takesRanges;

  /** Loads the code of a command that takes no program. */
  Catalog load(Optional<Path> resumedFolder) {
    if (words.isEmpty()) {
      throw new BadInput("name a game or its source file, such as Pig.java");
    }
    return load(resumedFolder, program, List.of());
  }

  /**
   * Loads, compiles or packs the user's code. A resumed run takes the copy in its folder, whatever
   * became of the original.
   *
   * @param varied further arguments whose values may name a program's files
   */
  Catalog load(Optional<Path> resumedFolder, ProgramOptions asked, List<String> varied) {
    program = asked;
    List<Path> sources = sources().stream().map(Path::of).toList();
    if (Stream.of(program.isGiven(), !sources.isEmpty(), path != null)
            .filter(given -> given)
            .count()
        > 1) {
      throw new BadInput("give only one of a source file, --jar and --program");
    } else if (words.isEmpty() && !program.isGiven()) {
      throw new BadInput("name a simulation or its source file, or give a --program");
    }
    if (resumedFolder.isPresent() && (program.isGiven() || !sources.isEmpty() || path != null)) {
      catalog = KeptCode.in(resumedFolder.get());
    } else if (program.isGiven()) {
      catalog =
          Catalog.holding(
              Study.of(program.program(Stream.concat(words.stream(), varied.stream()).toList()), 0)
                  .simulation());
    } else if (!sources.isEmpty()) {
      catalog = SourceFiles.compile(sources).catalog();
    } else {
      catalog = path == null ? Catalog.installed() : SimulationJar.open(path).catalog();
    }
    return catalog;
  }

  /**
   * The study that the arguments describe, in the run's session. The run keeps a copy of the user's
   * code.
   */
  Study study(CommandContext run) {
    Study study = bare(run.seed());
    requireNonNull(catalog).own().ifPresent(run.session().store()::keepCode);
    program.remarks().forEach(run::remark);
    return run.adopt(
        assign(study, withData(parameters(study.simulation()), study.simulation(), run)));
  }

  Study study(long seed) {
    Study study = bare(seed);
    return assign(study, parameters(study.simulation()));
  }

  /** The arguments again, for a command that the user can paste. */
  List<String> typed() {
    return Stream.concat(
            words.stream(), path == null ? Stream.empty() : Stream.of("--jar", path.toString()))
        .toList();
  }

  /** Each version of the code with each combination of the varied values. */
  static Study varied(Study study, List<String> varied, CommandContext run) {
    Set<String> names =
        study.simulation().parameters().stream().map(Parameter::name).collect(Collectors.toSet());
    List<Map<String, String>> candidates = new ArrayList<>();
    for (Map<String, String> version : study.candidates()) {
      for (Assignments each : Assignments.all(varied, names, _ -> false, MOST_CANDIDATES)) {
        Map<String, String> candidate = new LinkedHashMap<>(version);
        candidate.putAll(withData(each.values(), study.simulation(), run));
        candidates.add(candidate);
      }
    }
    for (String name : candidates.getFirst().keySet()) {
      if (study.parameters().containsKey(name)) {
        throw new BadInput(name + " is both set and varied");
      }
    }
    return study.candidates(candidates);
  }

  /** Reads values such as {@code 10..30} as ranges. Only a search allows that. */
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

  private List<String> sources() {
    return words.stream()
        .takeWhile(word -> SourceFiles.isSource(word) && !word.contains("="))
        .toList();
  }

  private Study bare(long seed) {
    Catalog loaded = requireNonNull(catalog);
    if (program.isGiven() || !sources().isEmpty()) {
      return Study.of(loaded.simulations().getLast(), seed);
    }
    try {
      return Study.of(
          loaded.named(
              Names.find(
                  "simulation",
                  words.getFirst(),
                  loaded.simulations().stream().map(Simulation::name).toList())),
          seed);
    } catch (BadInput e) {
      throw path != null
          ? e
          : new BadInput(
              e.getMessage() + " Without a source file or --program, one of your own needs --jar",
              e);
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
    for (String assignment :
        words.subList(program.isGiven() ? 0 : Math.max(1, sources().size()), words.size())) {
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
