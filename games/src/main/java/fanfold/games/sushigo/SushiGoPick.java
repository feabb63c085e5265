package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.Counts;
import fanfold.core.Measure;
import fanfold.core.Names;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.advice.PickTrials;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.NameIndex;
import fanfold.games.sushigo.rules.ResultCounter;
import fanfold.games.sushigo.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Compares the moves in one Sushi Go position. Each candidate is a move. A trial deals the hidden
 * cards at random and plays the game to its end.
 */
public final class SushiGoPick implements Simulation {
  public static final String NAME = "sushi-go-pick";

  private static final Parameter<Integer> ROUND =
      Parameter.whole("round", "The round, from 1.", 1, 1, Rules.MAX_ROUNDS);
  private static final Parameter<List<Integer>> SCORES =
      new Parameter<>(
          "scores",
          "The points from earlier rounds, the player's first.",
          "",
          SushiGoPick::scoresIn);
  private static final Parameter<String> HAND =
      Parameter.text(
          "hand",
          "The player's hand and any rivals', with | between, or ? for an unknown one.",
          "");
  private static final Parameter<String> TABLES =
      Parameter.text("tables", "The same for the tables.", VisiblePosition.UNKNOWN);
  private static final Parameter<String> PICK =
      Parameter.text("pick", "The card to take, or two with + between.", "");
  private static final int BLOCK_SIZE = 256;
  private static final List<Parameter<?>> POSITION_PARAMETERS =
      List.of(
          SushiGo.RULES,
          SushiGo.PLAYERS,
          SushiGo.IDLE_CHOPSTICKS,
          SushiGo.WEIGHTS,
          ROUND,
          SCORES,
          HAND,
          TABLES);

  /** The parameters that stand for a position. */
  public static Map<String, String> parametersOf(VisiblePosition visible, String weights) {
    Map<String, String> parameters = new HashMap<>(SushiGo.parametersOf(visible.rules()));
    parameters.put(SushiGo.WEIGHTS.name(), weights);
    parameters.put(ROUND.name(), Integer.toString(visible.round()));
    parameters.put(SCORES.name(), listOf(visible.scores()));
    parameters.put(HAND.name(), bySeat(visible.hands()));
    parameters.put(TABLES.name(), bySeat(visible.tables()));
    return parameters;
  }

  /** The parameter that stands for one of the position's moves. */
  public static Map<String, String> candidateOf(Move move) {
    return Map.of(PICK.name(), move.toString());
  }

  /** Reads scores as people type them, such as {@code 30, 28}. */
  public static List<Integer> scoresIn(String text) {
    return Names.listedIn(text).stream()
        .map(each -> (int) Counts.parse("a score", each, -100_000, 100_000))
        .toList();
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Stream.concat(POSITION_PARAMETERS.stream(), Stream.of(PICK)).toList();
  }

  @Override
  public List<Measure> measures(Settings settings) {
    return List.of(
        new Measure(ResultCounter.WIN_SHARE, true), new Measure(ResultCounter.SCORE, false));
  }

  @Override
  public Map<String, String> example() {
    return Map.of(HAND.name(), "wasabi,squid,tempura", PICK.name(), "wasabi");
  }

  @Override
  public int blockSize(Settings settings) {
    return BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return SharedDeals.prepare(
        candidates, paired, POSITION_PARAMETERS, PICK, all -> prepareTogether(all, paired));
  }

  private static Trials prepareTogether(List<Settings> candidates, boolean paired) {
    Settings first = candidates.getFirst();
    VisiblePosition visible =
        VisiblePosition.parse(
            SushiGo.rulesOf(first),
            first.get(ROUND),
            first.get(SCORES),
            List.of(first.get(HAND).split("\\|", -1)),
            List.of(first.get(TABLES).split("\\|", -1)));
    NameIndex<Move> moves =
        new NameIndex<>("pick", visible.moves(), move -> List.of(move.toString()));
    return new PickTrials(
        visible,
        first.get(SushiGo.WEIGHTS),
        candidates.stream().map(each -> moves.get(each.get(PICK))).toList(),
        paired);
  }

  private static String bySeat(List<Optional<List<Card>>> lists) {
    return lists.stream()
        .map(each -> each.map(SushiGoPick::listOf).orElse(VisiblePosition.UNKNOWN))
        .collect(joining("|"));
  }

  private static String listOf(List<?> items) {
    return items.stream().map(Object::toString).collect(joining(","));
  }
}
