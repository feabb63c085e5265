package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.Block;
import fanfold.core.Measure;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Ranking;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.kernel.Kernel;
import fanfold.games.sushigo.referee.Game;
import fanfold.games.sushigo.referee.Referee;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.ResultCounter;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
      Parameter.text("order", "The player's cards, best first.", "");
  public static final Parameter<Boolean> REFEREE =
      Parameter.flag("referee", "Play with the referee even where the kernel could.");

  // These are small because a call plays at least one block for every order, and a search may have
  // a thousand orders.
  private static final int REFEREE_BLOCK_SIZE = 256;
  private static final int LOOKAHEAD_BLOCK_SIZE = 1;
  private static final List<Parameter<?>> RULES_PARAMETERS =
      List.of(RULES, PLAYERS, IDLE_CHOPSTICKS);
  private static final List<Parameter<?>> MATCH_PARAMETERS =
      List.of(RULES, PLAYERS, IDLE_CHOPSTICKS, OPPONENTS);

  private record ParsedMatch(Match match, OrderReader reader, int blockSize) {}

  // Parsing is slow, and batches come back to the same few rules and matches. The keys are lists of
  // parameter values.
  private static final LruCache<List<?>, OrderReader> READERS = new LruCache<>(16);
  private static final LruCache<List<?>, ParsedMatch> MATCHES = new LruCache<>(64);

  /** The simulation parameters that describe a match. */
  public static Map<String, String> parametersOf(Match match) {
    Map<String, String> parameters = new HashMap<>(parametersOf(match.rules()));
    parameters.put(OPPONENTS.name(), opponentsOf(match));
    return parameters;
  }

  static Map<String, String> parametersOf(Rules rules) {
    return Map.of(
        RULES.name(), rules.source(),
        PLAYERS.name(), Integer.toString(rules.players()),
        IDLE_CHOPSTICKS.name(), Boolean.toString(rules.chopsticks() == Rules.Chopsticks.IDLE));
  }

  /** The items that a search ranks: the cards, and optionally their situational entries. */
  public static Ranking ranking(Rules rules, boolean situational) {
    List<Entry> entries = situational ? rules.entries() : rules.plainEntries();
    return new Ranking(
        ORDER.name(),
        names(entries),
        rules.dominance().stream().filter(entries::containsAll).map(SushiGo::names).toList());
  }

  private static List<String> names(List<Entry> entries) {
    return entries.stream().map(Entry::toString).toList();
  }

  /** The parameter that sets one order apart from the others in a match. */
  public static Map<String, String> candidateOf(Order order) {
    return Map.of(ORDER.name(), order.toString());
  }

  /** Plays one game of a run again, and records it. Games are numbered from 0. */
  public static Game replay(Match match, Order order, long seed, String phase, long game) {
    int size = blockSize(match);
    Block block = new Block(seed, phase, game / size, size);
    return Referee.games(match, order, block, (int) (game % size)).findFirst().orElseThrow();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(RULES, PLAYERS, IDLE_CHOPSTICKS, OPPONENTS, ORDER, REFEREE);
  }

  @Override
  public List<Measure> measures(Settings settings) {
    return List.of(
        new Measure(ResultCounter.WIN_SHARE, true), new Measure(ResultCounter.SCORE, false));
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    Ranking cards = ranking(rulesOf(settings), false);
    return Optional.of(new Objective.Order(ResultCounter.WIN_SHARE, Objective.Aim.HIGHEST, cards));
  }

  @Override
  public Map<String, String> example() {
    Rules rules = RuleSet.named(RULES.fallback()).forPlayers(2);
    return Map.of(ORDER.name(), Order.of(rules.plainEntries()).toString());
  }

  @Override
  public int blockSize(Settings settings) {
    return matchOf(settings).blockSize();
  }

  private static int blockSize(Match match) {
    if (match.opponents().contains(Strategy.Named.LOOKAHEAD)) {
      return LOOKAHEAD_BLOCK_SIZE;
    }
    return match.suitsKernel() ? Planes.GAMES : REFEREE_BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return SharedDeals.prepare(
        candidates, paired, MATCH_PARAMETERS, ORDER, all -> prepareTogether(all, paired));
  }

  private static Trials prepareTogether(List<Settings> candidates, boolean paired) {
    Settings first = candidates.getFirst();
    ParsedMatch parsed = matchOf(first);
    Match match = parsed.match();
    OrderReader reader = parsed.reader();
    List<Order> orders = candidates.stream().map(each -> reader.order(each.get(ORDER))).toList();
    return match.suitsKernel() && !first.get(REFEREE)
        ? new Kernel(match, orders, paired)
        : new Referee(match, orders, paired);
  }

  private static ParsedMatch matchOf(Settings settings) {
    return MATCHES.get(valuesOf(MATCH_PARAMETERS, settings), () -> parseMatch(settings));
  }

  private static ParsedMatch parseMatch(Settings settings) {
    OrderReader reader = readerOf(settings);
    List<Strategy> opponents =
        Arrays.stream(settings.get(OPPONENTS).split("\\|", -1)).map(reader::strategy).toList();
    Match match = new Match(reader.rules(), opponents);
    return new ParsedMatch(match, reader, blockSize(match));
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
