package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.referee.Training;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** One step of learning a Sushi Go policy. A trial is a game, and the tally is the gradient. */
public final class SushiGoTraining implements Simulation {
  public static final String NAME = "sushi-go-training";

  private static final int BLOCK_SIZE = 128;
  private static final Parameter<String> ENTRIES =
      Parameter.text(
          "entries",
          "The entries of an order to learn against the opponents. Without any, regular learns by self-play.",
          "");
  private static final Parameter<int[]> POLICY =
      new Parameter<>(
          "policy",
          "The weights so far, between commas. An empty one is 0.",
          "",
          text -> Stream.of(text.split(",", -1)).mapToInt(Weights::weightOf).toArray());

  /** The candidate that learns these entries' weights, or regular's if there are no entries. */
  public static Map<String, String> candidateOf(List<Entry> entries, int[] weights) {
    return Map.of(
        ENTRIES.name(),
        entries.stream().map(Entry::toString).collect(joining(",")),
        POLICY.name(),
        Arrays.stream(weights)
            .mapToObj(each -> each == 0 ? "" : Integer.toString(each))
            .collect(joining(",")));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Stream.concat(SushiGo.MATCH_PARAMETERS.stream(), Stream.of(ENTRIES, POLICY)).toList();
  }

  @Override
  public int blockSize(Settings settings) {
    return SushiGo.matchOf(settings).isSlow() ? 1 : BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(candidates, SushiGoTraining::training);
  }

  /** A learner's seat costs about as much as one of regular. */
  @Override
  public OptionalDouble secondsPerTrial(List<Settings> candidates) {
    Settings first = candidates.getFirst();
    Match match = SushiGo.matchOf(first);
    Match played = first.get(ENTRIES).isEmpty() ? match.against(Strategy.Named.REGULAR) : match;
    return OptionalDouble.of(GameCost.forecast(played, List.of(Strategy.Named.REGULAR), false));
  }

  private static Trials training(Settings settings) {
    Match match = SushiGo.matchOf(settings);
    Rules rules = match.rules();
    if (settings.get(ENTRIES).isEmpty()) {
      return Training.selfPlay(
          rules, Arrays.copyOf(settings.get(POLICY), Weights.cardsOf(rules).size() * Weights.ROW));
    }
    List<Entry> entries = Order.parse(settings.get(ENTRIES), rules).entries();
    return Training.ofOrder(match, entries, Arrays.copyOf(settings.get(POLICY), entries.size()));
  }
}
