package fanfold.client.study;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Rounds;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.check.Checks;
import fanfold.client.internal.check.GameSetUp;
import fanfold.client.internal.code.KeptCode;
import fanfold.client.internal.code.SourceFiles;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.internal.session.RunSession;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.Measure;
import fanfold.core.Objective;
import fanfold.core.Simulation;
import fanfold.core.SimulationFailure;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.OwnCode;
import fanfold.core.internal.SimulationJar;
import fanfold.core.internal.program.ProgramSimulation;
import fanfold.core.play.Player;
import io.jenetics.Gene;
import io.jenetics.Genotype;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A simulation with its settings and a seed, and where to play it. It gives what the commands give
 * for the same settings, on any backend.
 *
 * <pre>{@code
 * Study study = Study.of(Path.of("queue.jar"), "queue", 42).with("minutes", 2);
 *
 * for (var result : study.vary("agents", 3, 4).run(100_000)) {
 *   System.out.println(result.candidate() + " " + result.estimate("wait"));
 * }
 * var found = study.onLambda(1.00).keptIn(Path.of("my-run")).search(1_000_000);
 * System.out.println(found.best().candidate());
 * }</pre>
 *
 * <p>A study is immutable and thread-safe: each method that sets something returns a new study. By
 * default it plays on this machine's cores, and keeps no folder.
 *
 * <p>The methods that play throw {@link BadInput} if the simulation does not accept the settings,
 * {@link SimulationFailure} if it throws, and {@link RunStoppedException} if the run cannot go on,
 * as at the cost cap. They never return a partial result.
 */
public final class Study {
  public static final int MIN_POPULATION = StagedSearch.MIN_POPULATION;

  /** The version of the search. A seed finds the same winner as long as this stays the same. */
  public static final int SEARCH_VERSION = StagedSearch.VERSION;

  private final Catalog catalog;
  private final StudySpec spec;
  private final RunOptions options;

  private Study(Catalog catalog, StudySpec spec, RunOptions options) {
    this.catalog = catalog;
    this.spec = spec;
    this.options = options;
  }

  /** One of Fanfold's own simulations, or one that the class path registers as a service. */
  public static Study of(String name, long seed) {
    return of(Catalog.installed(), name, seed);
  }

  /** One of the simulations in a jar. This runs the jar's code. */
  public static Study of(Path jar, String name, long seed) {
    return of(SimulationJar.open(jar).catalog(), name, seed);
  }

  /**
   * A program in any language. Its files are read now, so that a later edit does not affect the
   * study. If it has several commands, each is a candidate.
   */
  public static Study of(Program program, long seed) {
    return of(program.pack().catalog(), ProgramSimulation.NAME, seed);
  }

  /**
   * The simulation in a source file such as {@code Darts.java}, which is compiled now. Given
   * several files, each is a candidate.
   */
  public static Study ofSource(long seed, Path... files) {
    SimulationJar jar = SourceFiles.compile(List.of(files));
    return of(jar.catalog(), jar.simulations().getFirst().name(), seed);
  }

  /**
   * A simulation of this Java program, or another study's {@link #simulation}. For Lambda, the jar
   * or folder of its class is uploaded, and the function makes one anew with the constructor
   * without arguments.
   */
  public static Study of(Simulation simulation, long seed) {
    return of(Catalog.holding(simulation), simulation.name(), seed);
  }

  private static Study of(Catalog catalog, String name, long seed) {
    List<Map<String, String>> versions =
        catalog.own().map(OwnCode::versions).orElse(List.of(Map.of()));
    return new Study(
        catalog, StudySpec.of(name, seed).withCandidates(versions), RunOptions.DEFAULT);
  }

  /**
   * The study that a run folder holds, ready to {@link #resume}. It plays locally unless it is told
   * otherwise. This runs the code of the jar or the program that the folder keeps, so open only
   * folders that you trust.
   *
   * @throws BadInput if the folder holds no study
   */
  public static Study from(Path folder) {
    DataStore.copiesIn(folder).forEach(DataStore::load);
    return new Study(KeptCode.in(folder), StudyFolder.requestIn(folder).spec(), RunOptions.DEFAULT)
        .keptIn(folder);
  }

  /**
   * Sets a parameter for all candidates, to the value's {@code toString()}. A data file is read
   * now.
   */
  public Study with(String parameter, Object value) {
    return with(Map.of(parameter, value));
  }

  /** Sets several parameters for all candidates. */
  public Study with(Map<String, ?> parameters) {
    return new Study(catalog, spec.with(withDataRead(parameters)), options);
  }

  /** Gives each candidate so far each of these values. All candidates play the same draws. */
  public Study vary(String parameter, Object... values) {
    return new Study(catalog, spec.vary(parameter, textsOf(parameter, values)), options);
  }

  /** Replaces the candidates. Each sets some parameters, and is compared with the first. */
  public Study candidates(List<? extends Map<String, ?>> candidates) {
    return new Study(
        catalog,
        spec.withCandidates(candidates.stream().map(this::withDataRead).toList()),
        options);
  }

  /**
   * Says who plays a game: one player for all seats, or one for each. A player is {@code random},
   * {@code greedy}, {@code mcts:N} with N simulations a move, or one of the game's own.
   */
  public Study playedBy(String... players) {
    String names = String.join(",", players);
    GameSetUp.require(simulation(), parameters(), candidates().getFirst()).variant().seat(names);
    return with(
        Player.PARAMETER.name(),
        names.toLowerCase(Locale.ROOT).replaceAll("\\s*,\\s*", ",").strip());
  }

  /** Who has been named to play the game, with commas between. */
  public Optional<String> players() {
    return Optional.ofNullable(parameters().get(Player.PARAMETER.name()));
  }

  /**
   * The study as it runs: a game of yours is checked, and gets its usual player unless it has
   * another. Any other study stays as it is.
   *
   * @throws BadInput if the game breaks a rule of its interface
   */
  public Study seated() {
    if (catalog.isBuiltIn(spec.simulation())) {
      return this;
    }
    // Each file that is compared is a game of its own.
    List<GameSetUp> games =
        Stream.concat(Stream.of(candidates().getFirst()), versions().stream().skip(1))
            .flatMap(candidate -> GameSetUp.of(simulation(), parameters(), candidate).stream())
            .toList();
    return games.isEmpty() || players().isPresent()
        ? this
        : playedBy(games.getFirst().usualPlayer());
  }

  /**
   * Has a run also estimate these statistics, such as {@code loss.p99}. See {@link
   * fanfold.client.stats.Statistic}.
   */
  public Study reporting(String... statistics) {
    return new Study(catalog, spec.reporting(List.of(statistics)), options);
  }

  /**
   * Names the draws, with 1 to 64 of {@code a-z}, {@code 0-9} and {@code -}. Studies with one seed
   * and different phases see independent draws.
   */
  public Study phase(String phase) {
    return new Study(catalog, spec.withPhase(phase), options);
  }

  /** Has a search choose among these values, and not those that the simulation declares. */
  public Study searching(Objective objective) {
    return withSearch(spec.search().withObjective(objective));
  }

  /**
   * Has a search of an order start from the order of its ranking's items, and try only small
   * changes.
   */
  public Study refining() {
    return withSearch(spec.search().withRefining());
  }

  /**
   * Has a search try a parameter in a range, like {@code 10..30}, {@code 0..1:0.05} or {@code
   * 1e-4..1:log}.
   */
  public Study within(String parameter, String range) {
    return withSearch(spec.search().withRange(parameter, range));
  }

  /**
   * Has a search find the best order of these items. The parameter's value is the items with commas
   * between.
   */
  public Study ordering(String parameter, String... items) {
    return within(parameter, String.join(",", items) + ":order");
  }

  /** Has a search choose among these values of a parameter. */
  public Study among(String parameter, Object... values) {
    return withSearch(
        spec.search().withChoices(new Choices(parameter, textsOf(parameter, values))));
  }

  /**
   * Adds a constraint to a search. One on parameters, like {@code low < high} or {@code a + b <=
   * 1}, skips the candidates that break it. One on measures, like {@code fill >= 99%} or {@code
   * wait <= 2*service}, is checked again on the winner's unseen trials.
   */
  public Study requiring(String constraint) {
    return withSearch(spec.search().withConstraint(constraint));
  }

  /** Has a search raise this measure's mean, or this statistic. */
  public Study maximising(String measure) {
    return withSearch(spec.search().withGoal(measure, Objective.Aim.HIGHEST, null));
  }

  /** Has a search lower this measure's mean, or this statistic. */
  public Study minimising(String measure) {
    return withSearch(spec.search().withGoal(measure, Objective.Aim.LOWEST, null));
  }

  /** Has a search bring this measure's mean, or this statistic, as close to a value as it can. */
  public Study targeting(String measure, double value) {
    return withSearch(spec.search().withGoal(measure, Objective.Aim.LOWEST, value));
  }

  /**
   * Sets the size of a search's population, from {@value #MIN_POPULATION} to 2,000. By default it
   * follows the budget.
   */
  public Study population(int size) {
    return withSearch(spec.search().withPopulation(size));
  }

  /**
   * Plays on the function that {@code fanfold deploy} deployed. Each {@code run}, {@code search} or
   * {@code open} stops before it could cost more than the cap. To put several under one cap, use
   * one {@link #open session} or one {@link #keptIn folder}.
   */
  public Study onLambda(double maxCostUsd) {
    return on(new Venue.Lambda(Cloud.DEFAULT, maxCostUsd));
  }

  /** Plays at this venue. */
  public Study on(Venue venue) {
    return new Study(catalog, spec, options.on(venue));
  }

  /**
   * Keeps the run in a folder. If the folder holds the same run already, that run goes on, and no
   * finished work is played or paid for again. A finished run is extended if more trials are asked
   * for. Any other folder must be new or empty.
   */
  public Study keptIn(Path folder) {
    return new Study(catalog, spec, options.keptIn(folder));
  }

  /** Plays in an open session, whose venue, cap and folder replace the study's own. */
  public Study in(Session session) {
    if (!(session instanceof RunSession own)) {
      throw new BadInput("the session must come from Study.open");
    }
    return new Study(catalog, spec, options.in(own));
  }

  /** Tells a listener how the run is going. */
  public Study reportingTo(StudyListener listener) {
    return new Study(catalog, spec, options.reportingTo(listener));
  }

  /** Plays so many trials of each candidate, and returns their results in order. */
  public List<Result> run(long trials) {
    return perform(new Task.Fixed(trials)).results();
  }

  /** Plays until each candidate's interval is narrow enough, or the trials allowed are used up. */
  public List<Result> run(Precision precision) {
    return perform(new Task.Precise(precision)).results();
  }

  /**
   * Plays two candidates until it is known which has the higher mean, or the trials allowed are
   * used up. Ask the comparison what the results show.
   */
  public List<Result> run(SequentialComparison comparison) {
    return perform(new Task.Sequential(comparison)).results();
  }

  /**
   * Plays one trial of a model again, on this thread, for each candidate. The study must have the
   * {@link Result#phase} of the run.
   *
   * @param trial its number, as {@link Result#extremeTrials} gives it
   */
  public List<Result> replay(long trial) {
    return runner().replay(trial);
  }

  /** Like {@link #run(long)}, as one step among others in a session. */
  public List<Result> run(Rounds session, long trials) {
    return runner().perform(new Task.Fixed(trials), session).results();
  }

  /** Like {@link #run(Precision)}, as one step among others in a session. */
  public List<Result> run(Rounds session, Precision precision) {
    return runner().perform(new Task.Precise(precision), session).results();
  }

  /**
   * Searches for the best candidate in exactly so many trials. Parameters that are set stay fixed.
   * The winner is measured on trials that had no part in choosing it.
   */
  public SearchResult search(long trials) {
    return perform(new Task.Search(trials)).search().orElseThrow();
  }

  /** Like {@link #search(long)}, as one step among others in a session. */
  public SearchResult search(Rounds session, long trials) {
    return runner().perform(new Task.Search(trials), session).search().orElseThrow();
  }

  /** How much work a search of so many trials will be, for {@link Rounds#expect}. */
  public Forecast forecastSearch(long trials) {
    return runner().forecastSearch(trials);
  }

  /**
   * Finishes the run or search in the study's folder, with the settings that it began with. A
   * finished one is read from its stored result, and plays nothing.
   */
  public Outcome resume() {
    StudyRequest stored = StudyFolder.requestIn(options.folderToResume());
    return new Study(catalog, stored.spec(), options).perform(stored.task());
  }

  /**
   * Whether the study's folder holds a run of a fixed number of trials, which {@link #run(long)}
   * can extend.
   */
  public boolean canExtend() {
    return StudyFolder.requestIn(options.folderToResume()).task() instanceof Task.Fixed;
  }

  /**
   * Checks, on this machine, that the simulation gives one answer for a seed however it is run. A
   * game must also keep the rules of its interface. Each check plays 16 blocks of trials, or as
   * many as take a second.
   */
  public List<Check> check() {
    return check(OptionalInt.empty());
  }

  /**
   * The same, however long it takes.
   *
   * @param blocks how many blocks of trials each check plays, at least 2
   */
  public List<Check> check(int blocks) {
    return check(OptionalInt.of(blocks));
  }

  private List<Check> check(OptionalInt blocks) {
    return new Checks(catalog, spec.simulation(), spec.seed(), options.listener())
        .run(spec.parameters(), versions(), blocks).stream()
            .map(
                each ->
                    new Check(
                        each.name(), Check.Verdict.valueOf(each.verdict().name()), each.finding()))
            .toList();
  }

  private List<Map<String, String>> versions() {
    return catalog.own().map(OwnCode::versions).orElse(List.of(Map.of()));
  }

  /**
   * A fitness function for a Jenetics engine of your own, which scores each generation in one round
   * of calls.
   *
   * @param measure the measure whose mean is the fitness. It may be conditional.
   * @param trials how many trials each individual plays in each generation
   * @param decoder gives the parameter values that a genotype stands for
   */
  public <G extends Gene<?, G>> GenerationEvaluator<G> evaluator(
      Rounds session, String measure, long trials, Function<Genotype<G>, Map<String, ?>> decoder) {
    return new GenerationEvaluator<>(catalog, seated().spec, session, measure, trials, decoder);
  }

  /** Opens a session at the study's venue and in its folder. One cost cap covers all its runs. */
  public Session open() {
    return options.open(catalog);
  }

  /** Opens a session at this venue. */
  public Session open(Venue venue) {
    return on(venue).open();
  }

  /**
   * What the first candidate records, the main measure first. Unless the simulation is a {@code
   * Model}, it plays one trial to find out. A {@link Program} is taken to print a score.
   */
  public List<Measure> measures() {
    return runner().measures();
  }

  public Simulation simulation() {
    return catalog.named(spec.simulation());
  }

  public long seed() {
    return spec.seed();
  }

  /** What sets each candidate apart. */
  public List<Map<String, String>> candidates() {
    return spec.candidates();
  }

  /** The settings that all candidates share, as text. */
  public Map<String, String> parameters() {
    return spec.parameters();
  }

  /**
   * Notes on what was read from the study's data files, such as the number of rows and the least
   * and greatest values.
   */
  public List<String> remarks() {
    return DataStore.remarksOn(spec.values().toList());
  }

  /** The fewest trials that a search with this population can run on. */
  public static long leastSearchTrials(int population) {
    return (long) StagedSearch.LEAST_TRIALS_AN_INDIVIDUAL * population;
  }

  private Map<String, String> withDataRead(Map<String, ?> values) {
    Map<String, String> texts = new LinkedHashMap<>();
    values.forEach((name, value) -> texts.put(name, textsOf(name, value).getFirst()));
    return texts;
  }

  /** The path of a data file becomes a reference to its content. */
  private List<String> textsOf(String parameter, Object... values) {
    boolean isFile =
        simulation().parameters().stream()
            .anyMatch(each -> each.isFile() && each.name().equals(parameter));
    return Stream.of(values)
        .map(Object::toString)
        .map(text -> isFile && !DataStore.isReference(text) ? DataStore.load(Path.of(text)) : text)
        .toList();
  }

  private Study withSearch(SearchSettings search) {
    return new Study(catalog, spec.withSearch(search), options);
  }

  private StudyRunner runner() {
    return new StudyRunner(catalog, seated().spec, options.listener());
  }

  private Outcome perform(Task task) {
    StudySpec seated = seated().spec;
    return options.withSession(
        catalog,
        new StudyRequest(seated, task),
        (session, log) ->
            new StudyRunner(catalog, seated, options.listener(), log).perform(task, session));
  }
}
