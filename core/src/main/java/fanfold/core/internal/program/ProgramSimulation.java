package fanfold.core.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Names;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.TrialRecord;
import fanfold.core.Trials;
import fanfold.core.internal.Batch;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.OwnCode;
import fanfold.core.internal.Wire;
import fanfold.core.text.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A user's program as a simulation. Which measures it has shows only in what it prints, so its
 * tallies hold nothing but a log of the trials, which the client sums up.
 */
public final class ProgramSimulation implements Simulation, OwnCode {
  public static final String NAME = "program";

  /** The usual main measure. A bare number in the output is recorded under this name. */
  public static final String SCORE = "score";

  /** The name of the manifest's copy in a run folder. */
  public static final String COPY = "program.json";

  /** The prefix of the name of a pack's copy in a run folder. */
  public static final String PACK_COPY = "pack-";

  /** A run folder keeps copies of this much, the smallest packs first. */
  private static final long MOST_BYTES_KEPT = 50_000_000;

  private final Map<String, CommandTemplate> commands = new LinkedHashMap<>();
  private final String key;
  private final ContentStore store;
  private final Manifest manifest;
  private final Site site;
  private final Inputs inputs;
  private final List<Parameter<?>> parameters;

  private ProgramSimulation(String key, ContentStore store, Manifest manifest, Site site) {
    this.key = key;
    this.store = store;
    this.manifest = manifest;
    this.site = site;
    inputs = new Inputs(manifest.inputs());
    manifest.commands().forEach(command -> commands.put(command, CommandTemplate.of(command)));
    Stream<Parameter<?>> named =
        commands.values().stream()
            .flatMap(each -> each.parameters().stream())
            .distinct()
            .map(
                name ->
                    new Parameter<>(
                        name,
                        "What stands for {" + name + "}.",
                        "",
                        ProgramSimulation::numberOrText));
    parameters =
        Stream.concat(
                named,
                Stream.of(Parameter.text(NAME, "Which command plays.", manifest.commands().get(0))))
            .toList();
  }

  /**
   * A program on the user's machine.
   *
   * @param intact whether its files are as the manifest's packs have them
   */
  public static ProgramSimulation local(Manifest manifest, ContentStore store, boolean intact)
      throws IOException {
    String key = store.add(out -> out.write(Wire.write(manifest).getBytes(UTF_8)));
    return new ProgramSimulation(key, store, manifest, new LocalSite(manifest, store, intact));
  }

  /** The program whose manifest has this key, in a function that has this PATH. */
  public static ProgramSimulation uploaded(String key, ContentStore store, String searchPath)
      throws IOException {
    Manifest manifest = Wire.read(Files.readAllBytes(store.file(key)), Manifest.class);
    manifest.files().forEach(pack -> store.folder(pack.key()));
    return new ProgramSimulation(
        key, store, manifest, new FunctionSite(manifest, store, searchPath));
  }

  public Manifest manifest() {
    return manifest;
  }

  /** What the user should know of how its starts have gone on this machine. */
  public List<String> remarks() {
    return site.remarks();
  }

  /** How many input files it has. */
  public int inputs() {
    return inputs.size();
  }

  /** The longest that one start takes, with the time to end it. */
  public Duration longestStart() {
    return Child.TIME_TO_END.multipliedBy(2).plusMillis(manifest.timeoutMillis());
  }

  /** The command line that plays a trial again, with the other trials of its start. */
  public String commandOf(
      Map<String, String> shared,
      Map<String, String> candidate,
      TrialRecord trial,
      long trialsInRound) {
    Map<String, String> values = new HashMap<>(shared);
    values.putAll(candidate);
    long first = trial.trial() - trial.trial() % manifest.trialsPerStart();
    int trials = (int) Math.min(manifest.trialsPerStart(), trialsInRound - first);
    return new Start(
            commandNamed(values.getOrDefault(NAME, "")),
            values,
            first,
            trials,
            trial.seed(),
            trial.input())
        .commandLine();
  }

  /** The texts that the function wants to find uploaded before it passes this batch's values on. */
  public Set<String> textsToUpload(Batch batch) {
    return parameters.stream()
        .map(Parameter::name)
        .filter(name -> !name.equals(NAME))
        .flatMap(batch::valuesOf)
        .flatMap(FunctionSite::partsToUpload)
        .collect(Collectors.toSet());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return parameters;
  }

  @Override
  public int blockSize(Settings settings) {
    return manifest.trialsPerStart();
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(
        candidates,
        settings -> {
          CommandTemplate command = commandNamed(textOf(NAME, settings));
          return new ProgramTrials(
              manifest,
              site,
              command,
              valuesFor(command, settings),
              block -> inputs.orderFor(block, textOf(Inputs.PARAMETER, settings)));
        });
  }

  @Override
  public List<Simulation> simulations() {
    return List.of(this);
  }

  @Override
  public List<Map<String, String>> versions() {
    return manifest.commands().size() == 1
        ? List.of(Map.of())
        : manifest.commands().stream().map(each -> Map.of(NAME, each)).toList();
  }

  @Override
  public String fingerprint() {
    return Fingerprint.of(key);
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public Map<String, Path> uploads() {
    return Stream.concat(Stream.of(key), manifest.packs().stream().map(Pack::key))
        .distinct()
        .collect(Collectors.toMap(each -> each, store::file));
  }

  @Override
  public Map<String, Path> copies() {
    Map<String, Path> copies = new HashMap<>(Map.of(COPY, store.file(key)));
    long bytes = 0;
    for (List<Pack> packs : List.of(manifest.files(), manifest.inputs())) {
      for (Pack pack : packs.stream().sorted(Comparator.comparingLong(Pack::bytes)).toList()) {
        if (bytes + pack.bytes() <= MOST_BYTES_KEPT) {
          bytes += pack.bytes();
          copies.put(PACK_COPY + pack.key(), store.file(pack.key()));
        }
      }
    }
    return copies;
  }

  private CommandTemplate commandNamed(String text) {
    return requireNonNull(
        commands.get(
            text.isEmpty()
                ? manifest.commands().get(0)
                : Names.find(NAME, text, commands.keySet())));
  }

  private static Map<String, String> valuesFor(CommandTemplate command, Settings settings) {
    Map<String, String> values = new HashMap<>();
    for (String name : command.parameters()) {
      values.put(name, textOf(name, settings));
      if (textOf(name, settings).isEmpty()) {
        throw new BadInput(
            "the command has {%1$s}, so give it a value, as %1$s=VALUE. For the braces themselves, write {{%1$s}}"
                .formatted(name));
      }
    }
    return values;
  }

  /** A value exactly as it was given. */
  private static String textOf(String name, Settings settings) {
    return settings.get(new Parameter<>(name, "", "", text -> text));
  }

  /** Ranges and constraints need to know which values are numbers, and which of those are whole. */
  private static Object numberOrText(String text) {
    if (text.matches("[-+]?\\d[\\d,_]{0,17}[kKmMbB]?")) {
      try {
        return Counts.parse("", text, Long.MIN_VALUE, Long.MAX_VALUE);
      } catch (BadInput notACount) {
        return text;
      }
    }
    return text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?")
        ? (Object) Double.valueOf(text)
        : text;
  }
}
