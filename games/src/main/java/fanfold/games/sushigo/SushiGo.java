package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.Block;
import fanfold.core.LruCache;
import fanfold.core.Measure;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Ranking;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.kernel.Kernel;
import fanfold.games.sushigo.referee.Referee;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Sushi Go as a simulation. A trial is a game, and candidates differ in their order. */
public final class SushiGo implements Simulation {
  public static final String NAME = "sushi-go";

  public static final Parameter<String> RULES =
      new Parameter<>("rules", "A rule set's name, or its YAML.", "fourteen", text -> text);
  public static final Parameter<Integer> PLAYERS =
      Parameter.whole("players", "The seats at the table.", 2, 2, Rules.MAX_PLAYERS);
  public static final Parameter<Boolean> IDLE_CHOPSTICKS =
      Parameter.flag("idle-chopsticks", "Nobody uses chopsticks.");
  public static final Parameter<String> OPPONENTS =
      Parameter.text(
          "opponents", "The other seats' strategies in passing order, with | between.", "random");
  public static final Parameter<String> ORDER =
      Parameter.text("order", "The player's cards, best first, or the name of a strategy.", "");
  public static final Parameter<String> WEIGHTS =
      Parameter.text(
          "weights", "The weights of regular and expert, in place of those that ship.", "");
  public static final Parameter<Boolean> SINGLE_GAMES =
      Parameter.flag("single-games", "Make each game a block, which a slow player needs.");
  public static final Parameter<Boolean> REFEREE =
      Parameter.flag("referee", "Play with the referee even where the kernel could.");

  // These are small because a call plays at least one block for every order, and a search may have
  // a thousand orders.
  private static final int REFEREE_BLOCK_SIZE = 256;
  private static final int USUAL_PLAYERS = 4;

  private static final List<Parameter<?>> RULES_PARAMETERS =
      List.of(RULES, PLAYERS, IDLE_CHOPSTICKS);
  static final List<Parameter<?>> MATCH_PARAMETERS =
      List.of(RULES, PLAYERS, IDLE_CHOPSTICKS, OPPONENTS, WEIGHTS);

  private record ParsedMatch(Match match, int blockSize) {}

  // Parsing is slow, and batches come back to the same few rules and matches. The keys are lists of
  // parameter values.
  private static final LruCache<List<?>, OrderReader> READERS = new LruCache<>(16);
  private static final LruCache<List<?>, ParsedMatch> MATCHES = new LruCache<>(64);

  /** The simulation parameters that describe a match. */
  public static Map<String, String> parametersOf(Match match) {
    return parametersOf(match, List.of());
  }

  /** The same, for a match in which these strategies take turns in seat 0. */
  public static Map<String, String> parametersOf(Match match, List<? extends Strategy> candidates) {
    Map<String, String> parameters = new HashMap<>(parametersOf(match.rules()));
    parameters.put(OPPONENTS.name(), opponentsOf(match));
    if (!match.weights().isEmpty() && match.usesWeights(candidates)) {
      parameters.put(WEIGHTS.name(), match.weights());
    }
    if (candidates.stream().anyMatch(each -> match.against(each).isSlow())) {
      parameters.put(SINGLE_GAMES.name(), "true");
    }
    return parameters;
  }

  /** The same for the rules alone. */
  public static Map<String, String> parametersOf(Rules rules) {
    return Map.of(
        RULES.name(), rules.source(),
        PLAYERS.name(), Integer.toString(rules.players()),
        IDLE_CHOPSTICKS.name(), Boolean.toString(rules.chopsticks() == Rules.Chopsticks.IDLE));
  }

  /** The ranking of these entries, for a search. */
  public static Ranking ranking(Rules rules, List<Entry> entries) {
    return new Ranking(
        ORDER.name(),
        names(entries),
        rules.dominance().stream().filter(entries::containsAll).map(SushiGo::names).toList());
  }

  private static List<String> names(List<Entry> entries) {
    return entries.stream().map(Entry::toString).toList();
  }

  /** The parameter that sets one strategy apart from the others in a match. */
  public static Map<String, String> candidateOf(Strategy player) {
    return Map.of(ORDER.name(), player.toString());
  }

  /**
   * Plays one game of a run again, and records it. Games are numbered from 0.
   *
   * @param singleGames whether the run had a slow player in seat 0
   */
  public static Game replay(
      Match match, Strategy player, boolean singleGames, long seed, String phase, long game) {
    int size = singleGames ? 1 : blockSize(match);
    Block block = new Block(seed, phase, game / size, size);
    return Referee.games(match, player, block, (int) (game % size)).findFirst().orElseThrow();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(
        RULES, PLAYERS, IDLE_CHOPSTICKS, OPPONENTS, ORDER, WEIGHTS, SINGLE_GAMES, REFEREE);
  }

  @Override
  public List<Measure> measures(Settings settings) {
    return List.of(
        new Measure(ResultCounter.WIN_SHARE, true), new Measure(ResultCounter.SCORE, false));
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    Ranking cards = ranking(rulesOf(settings), rulesOf(settings).plainEntries());
    return Optional.of(new Objective.Order(ResultCounter.WIN_SHARE, Objective.Aim.HIGHEST, cards));
  }

  @Override
  public Map<String, String> example() {
    Rules rules = RuleSet.named(RULES.fallback()).forPlayers(2);
    return Map.of(ORDER.name(), Order.of(rules.plainEntries()).toString());
  }

  /** The example, and then each named rule set as its searches and its comparisons play it. */
  @Override
  public List<Map<String, String>> warmUps() {
    List<Map<String, String>> all = new ArrayList<>(List.of(example()));
    for (RuleSet named : RuleSet.builtIn()) {
      Rules rules = named.forPlayers(Math.min(USUAL_PLAYERS, named.seats().most()));
      Strategy usual = named.opponent(rules.players());
      all.add(warmUp(rules, rules.basicEntries(), usual));
      if (new Match(rules, List.of(Strategy.Named.RANDOM), "").suitsKernel()) {
        all.add(warmUp(rules, rules.basicEntries(), Strategy.Named.RANDOM));
      }
    }
    return all;
  }

  private static Map<String, String> warmUp(Rules rules, List<Entry> order, Strategy opponent) {
    Map<String, String> parameters = new HashMap<>(parametersOf(rules));
    parameters.put(OPPONENTS.name(), opponent.toString());
    parameters.put(ORDER.name(), Order.of(order).toString());
    return parameters;
  }

  @Override
  public int blockSize(Settings settings) {
    return settings.get(SINGLE_GAMES) ? 1 : parsedMatchOf(settings).blockSize();
  }

  private static int blockSize(Match match) {
    if (match.isSlow()) {
      return 1;
    }
    return match.suitsKernel() ? Planes.GAMES : REFEREE_BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return SharedDeals.prepare(
        candidates, paired, MATCH_PARAMETERS, ORDER, all -> prepareTogether(all, paired));
  }

  @Override
  public OptionalDouble secondsPerTrial(List<Settings> candidates) {
    Settings first = candidates.getFirst();
    List<Strategy> players = playersOf(candidates);
    return OptionalDouble.of(
        GameCost.forecast(matchOf(first), players, playsByKernel(first, players)));
  }

  private static Trials prepareTogether(List<Settings> candidates, boolean paired) {
    Settings first = candidates.getFirst();
    List<Strategy> players = playersOf(candidates);
    return playsByKernel(first, players)
        ? new Kernel(matchOf(first), players.stream().map(Order.class::cast).toList(), paired)
        : new Referee(matchOf(first), players, paired);
  }

  private static List<Strategy> playersOf(List<Settings> candidates) {
    return candidates.stream().map(each -> readerOf(each).player(each.get(ORDER))).toList();
  }

  private static boolean playsByKernel(Settings settings, List<Strategy> players) {
    return matchOf(settings).suitsKernel()
        && !settings.get(REFEREE)
        && !settings.get(SINGLE_GAMES)
        && players.stream().allMatch(each -> each instanceof Order order && order.suitsKernel());
  }

  static Match matchOf(Settings settings) {
    return parsedMatchOf(settings).match();
  }

  private static ParsedMatch parsedMatchOf(Settings settings) {
    return MATCHES.get(valuesOf(MATCH_PARAMETERS, settings), () -> parseMatch(settings));
  }

  private static ParsedMatch parseMatch(Settings settings) {
    OrderReader reader = readerOf(settings);
    List<Strategy> opponents =
        Arrays.stream(settings.get(OPPONENTS).split("\\|", -1)).map(reader::strategy).toList();
    Match match = new Match(reader.rules(), opponents, settings.get(WEIGHTS));
    return new ParsedMatch(match, blockSize(match));
  }

  static Rules rulesOf(Settings settings) {
    return readerOf(settings).rules();
  }

  private static OrderReader readerOf(Settings settings) {
    return READERS.get(
        valuesOf(RULES_PARAMETERS, settings), () -> new OrderReader(parseRules(settings)));
  }

  private static Rules parseRules(Settings settings) {
    Rules rules = RuleSet.of(settings.get(RULES)).forPlayers(settings.get(PLAYERS));
    return settings.get(IDLE_CHOPSTICKS) ? rules.withIdleChopsticks() : rules;
  }

  private static List<?> valuesOf(List<Parameter<?>> parameters, Settings settings) {
    List<Object> values = new ArrayList<>(parameters.size());
    for (Parameter<?> parameter : parameters) {
      values.add(settings.get(parameter));
    }
    return values;
  }

  private static String opponentsOf(Match match) {
    return match.opponents().stream().map(Object::toString).collect(joining("|"));
  }
}
