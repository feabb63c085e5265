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
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
  private static final List<Parameter<?>> MATCH_PARAMETERS =
      List.of(RULES, PLAYERS, IDLE_CHOPSTICKS, OPPONENTS);

  private record CachedMatch(List<?> parameterValues, Match match) {}

  // Cached because parsing a match is slow, and all candidates of a batch ask for the same one.
  private volatile @Nullable CachedMatch lastMatch;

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
    return blockSize(matchOf(settings));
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

  private Trials prepareTogether(List<Settings> candidates, boolean paired) {
    Settings first = candidates.getFirst();
    Match match = matchOf(first);
    OrderReader reader = new OrderReader(match.rules());
    List<Order> orders = candidates.stream().map(each -> reader.order(each.get(ORDER))).toList();
    return match.suitsKernel() && !first.get(REFEREE)
        ? new Kernel(match, orders, paired)
        : new Referee(match, orders, paired);
  }

  private Match matchOf(Settings settings) {
    List<?> parameterValues = MATCH_PARAMETERS.stream().map(settings::get).toList();
    CachedMatch cached = lastMatch;
    if (cached == null || !cached.parameterValues().equals(parameterValues)) {
      Rules rules = rulesOf(settings);
      List<Strategy> opponents =
          Arrays.stream(settings.get(OPPONENTS).split("\\|", -1))
              .map(new OrderReader(rules)::strategy)
              .toList();
      lastMatch = cached = new CachedMatch(parameterValues, new Match(rules, opponents));
    }
    return cached.match();
  }

  static Rules rulesOf(Settings settings) {
    Rules rules = RuleSet.of(settings.get(RULES)).forPlayers(settings.get(PLAYERS));
    return settings.get(IDLE_CHOPSTICKS) ? rules.withIdleChopsticks() : rules;
  }

  private static String opponentsOf(Match match) {
    return match.opponents().stream().map(Object::toString).collect(joining("|"));
  }
}
