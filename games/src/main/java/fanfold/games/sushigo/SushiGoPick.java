package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.referee.PickTrials;
import fanfold.games.sushigo.referee.VisiblePosition;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.NameIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares the picks in one Sushi Go position. Each candidate is a card to take. A trial deals the
 * hidden cards at random and plays the round to its end.
 */
public final class SushiGoPick implements Simulation {
  public static final String NAME = "sushi-go-pick";

  private static final Parameter<String> HAND = Parameter.text("hand", "The cards on offer.", "");
  private static final Parameter<String> TABLES =
      Parameter.text("tables", "The player's table and any rivals', with | between.", "");
  private static final Parameter<String> PICK = Parameter.text("pick", "The card to take.", "");

  private static final int BLOCK_SIZE = 256;
  private static final List<Parameter<?>> POSITION_PARAMETERS =
      List.of(SushiGo.RULES, SushiGo.PLAYERS, SushiGo.IDLE_CHOPSTICKS, HAND, TABLES);

  /** The parameters that stand for a position. */
  public static Map<String, String> parametersOf(VisiblePosition visible) {
    Map<String, String> parameters = new HashMap<>(SushiGo.parametersOf(visible.rules()));
    parameters.put(HAND.name(), listOf(visible.hand()));
    parameters.put(
        TABLES.name(), visible.tables().stream().map(SushiGoPick::listOf).collect(joining("|")));
    return parameters;
  }

  /** The parameter that stands for one of the position's picks. */
  public static Map<String, String> candidateOf(Card pick) {
    return Map.of(PICK.name(), pick.toString());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(SushiGo.RULES, SushiGo.PLAYERS, SushiGo.IDLE_CHOPSTICKS, HAND, TABLES, PICK);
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
            SushiGo.rulesOf(first), first.get(HAND), List.of(first.get(TABLES).split("\\|", -1)));
    NameIndex<Card> picks = new NameIndex<>("pick", visible.picks(), Card::names);
    return new PickTrials(
        visible, candidates.stream().map(each -> picks.get(each.get(PICK))).toList(), paired);
  }

  private static String listOf(List<Card> cards) {
    return cards.stream().map(Card::toString).collect(joining(","));
  }
}
