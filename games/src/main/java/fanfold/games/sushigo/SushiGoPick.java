package fanfold.games.sushigo;

import static tools.jackson.databind.DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES;
import static tools.jackson.databind.DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES;

import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.advice.Omissions;
import fanfold.games.sushigo.advice.PickTrials;
import fanfold.games.sushigo.advice.Readings;
import fanfold.games.sushigo.advice.TypedPosition;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.View;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Compares the moves in one Sushi Go position. Each candidate is a move. A trial deals the hidden
 * cards at random and plays the game to its end.
 */
public final class SushiGoPick implements Simulation {
  public static final String NAME = "sushi-go-pick";

  private static final Parameter<String> VIEW =
      Parameter.text("view", "All that the player sees, as JSON.", "");
  private static final Parameter<String> OMISSIONS =
      Parameter.text("omissions", "What the player has left out of that, as JSON.", "");
  private static final Parameter<String> PICK =
      Parameter.text("pick", "The card to take, or two with + between.", "");
  private static final int BLOCK_SIZE = 256;
  private static final List<Parameter<?>> POSITION_PARAMETERS =
      List.of(
          SushiGo.RULES,
          SushiGo.PLAYERS,
          SushiGo.IDLE_CHOPSTICKS,
          SushiGo.WEIGHTS,
          VIEW,
          OMISSIONS);

  /** The parameters that stand for a position. */
  public static Map<String, String> parametersOf(VisiblePosition visible, String weights) {
    Map<String, String> parameters = new HashMap<>(SushiGo.parametersOf(visible.rules()));
    parameters.put(SushiGo.WEIGHTS.name(), weights);
    parameters.put(VIEW.name(), JsonMapper.shared().writeValueAsString(visible.view()));
    parameters.put(OMISSIONS.name(), JsonMapper.shared().writeValueAsString(visible.omissions()));
    return parameters;
  }

  /** The parameter that stands for one of the position's moves. */
  public static Map<String, String> candidateOf(Move move) {
    return Map.of(PICK.name(), move.toString());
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
    Rules rules = RuleSet.named(SushiGo.RULES.fallback()).forPlayers(2);
    TypedPosition typed =
        TypedPosition.parse(rules, 1, "", "", List.of("wasabi,squid,tempura"), List.of());
    Map<String, String> example = parametersOf(Readings.of(typed).likeliest(), "");
    example.putAll(candidateOf(new Move(Card.WASABI, null)));
    return example;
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

  private static <T> T read(Settings settings, Parameter<String> parameter, Class<T> type) {
    try {
      return JsonMapper.shared()
          .readerFor(type)
          .with(FAIL_ON_UNKNOWN_PROPERTIES, FAIL_ON_NULL_CREATOR_PROPERTIES)
          .readValue(settings.get(parameter));
    } catch (JacksonException e) {
      throw new BadInput(parameter.name() + " cannot be read: " + e.getOriginalMessage(), e);
    }
  }

  private static Trials prepareTogether(List<Settings> candidates, boolean paired) {
    Settings first = candidates.getFirst();
    VisiblePosition visible =
        new VisiblePosition(
            SushiGo.rulesOf(first),
            read(first, VIEW, View.class),
            read(first, OMISSIONS, Omissions.class));
    List<String> picks = candidates.stream().map(each -> each.get(PICK)).toList();
    return new PickTrials(visible, first.get(SushiGo.WEIGHTS), picks, paired);
  }
}
