package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.kernel.Kernel;
import fanfold.games.sushigo.referee.Dealer;
import fanfold.games.sushigo.referee.Game;
import fanfold.games.sushigo.referee.Referee;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Sushi Go as a simulation. A trial is a game, and candidates differ in their order. */
public final class SushiGo implements Simulation {
  public static final String NAME = "sushi-go";

  public static final Parameter<String> RULES =
      Parameter.text("rules", "The rule set.", "fourteen");
  public static final Parameter<Integer> PLAYERS =
      Parameter.whole("players", "The seats at the table.", 2, 2, 8);
  public static final Parameter<String> OPPONENTS =
      Parameter.text(
          "opponents", "The other seats' strategies in passing order, with | between.", "random");
  public static final Parameter<String> ORDER =
      Parameter.text("order", "The player's cards, best first.", "");
  public static final Parameter<Boolean> REFEREE =
      Parameter.flag("referee", "Play with the slow referee, to check the kernel.");

  private static final int BLOCK_SIZE = Planes.GAMES;

  /** The parameters that stand for a match. */
  public static Map<String, String> parametersOf(Match match) {
    return Map.of(
        RULES.name(), match.rules().name(),
        PLAYERS.name(), Integer.toString(match.rules().players()),
        OPPONENTS.name(), match.opponents().stream().map(Object::toString).collect(joining("|")));
  }

  /** One game of a run, counted from 0, just as the run played it. */
  public static Game replay(Match match, Order order, long seed, String phase, long game) {
    Dealer dealer = new Dealer(match, new Block(seed, phase, game / BLOCK_SIZE, BLOCK_SIZE));
    for (long skipped = 0; skipped < game % BLOCK_SIZE; skipped++) {
      dealer.next();
    }
    return dealer.next().play(order);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(RULES, PLAYERS, OPPONENTS, ORDER, REFEREE);
  }

  @Override
  public Map<String, String> example() {
    return Map.of(ORDER.name(), new Order(Rules.FOURTEEN.cards()).toString());
  }

  @Override
  public int blockSize(Settings settings) {
    return BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    Settings first = candidates.getFirst();
    if (!candidates.stream().allMatch(other -> tableOf(other).equals(tableOf(first)))) {
      if (paired) {
        throw new BadInput("paired Sushi Go candidates may differ only in their order");
      }
      return Trials.separately(candidates, one -> prepare(List.of(one), false));
    }
    Match match = matchOf(first);
    List<Order> orders =
        candidates.stream().map(each -> Order.parse(each.get(ORDER), match.rules())).toList();
    return first.get(REFEREE)
        ? new Referee(match, orders, paired)
        : new Kernel(match, orders, paired);
  }

  private static List<Object> tableOf(Settings settings) {
    return List.of(settings.get(RULES), settings.get(PLAYERS), settings.get(OPPONENTS));
  }

  private static Match matchOf(Settings settings) {
    Rules rules = Rules.named(settings.get(RULES), settings.get(PLAYERS));
    return new Match(
        rules,
        Arrays.stream(settings.get(OPPONENTS).split("\\|", -1))
            .map(text -> Strategy.parse(text, rules))
            .toList());
  }
}
