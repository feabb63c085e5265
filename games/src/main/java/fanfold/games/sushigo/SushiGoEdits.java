package fanfold.games.sushigo;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.referee.EditTrials;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * One step of improving an order. A trial is one turn, and the tally has what every edit of the
 * order would gain. A turn takes about as long as a game of {@link SushiGo}.
 */
public final class SushiGoEdits implements Simulation {
  public static final String NAME = "sushi-go-edits";

  private static final Parameter<Boolean> THEN_REGULAR =
      Parameter.flag("then-regular", "After each choice, regular plays on in the order's place.");

  private static final int GAMES_A_BLOCK = 8;

  /** The parameters of one step. */
  public static Map<String, String> parametersOf(Match match, Order order, boolean thenRegular) {
    Map<String, String> parameters = SushiGo.parametersOf(match, List.of(Strategy.Named.REGULAR));
    parameters.putAll(SushiGo.candidateOf(order));
    parameters.put(THEN_REGULAR.name(), Boolean.toString(thenRegular));
    return parameters;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Stream.concat(SushiGo.MATCH_PARAMETERS.stream(), Stream.of(SushiGo.ORDER, THEN_REGULAR))
        .toList();
  }

  @Override
  public Map<String, String> example() {
    Map<String, String> example = new HashMap<>(new SushiGo().example());
    example.put(SushiGo.OPPONENTS.name(), Strategy.Named.GREEDY.toString());
    return example;
  }

  /** A block has whole games. */
  @Override
  public int blockSize(Settings settings) {
    Match match = SushiGo.matchOf(settings);
    return match.rules().turns() * (match.isSlow() ? 1 : GAMES_A_BLOCK);
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(candidates, SushiGoEdits::trials);
  }

  @Override
  public OptionalDouble secondsPerTrial(List<Settings> candidates) {
    Match match = SushiGo.matchOf(candidates.getFirst());
    return OptionalDouble.of(GameCost.forecast(match, List.of(Strategy.Named.REGULAR), false));
  }

  private static Trials trials(Settings settings) {
    Match match = SushiGo.matchOf(settings);
    Order order = Order.parse(settings.get(SushiGo.ORDER), match.rules());
    if (order.hasTies() || match.suitsKernel()) {
      throw new BadInput(NAME + " needs an order without ties, and a match that the referee plays");
    }
    return new EditTrials(match, order, settings.get(THEN_REGULAR));
  }
}
