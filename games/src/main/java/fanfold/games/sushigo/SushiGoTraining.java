package fanfold.games.sushigo;

import static java.util.stream.Collectors.joining;

import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.referee.Training;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * One step of teaching {@code regular} by self-play. A trial is a game, and the tally is the
 * gradient.
 */
public final class SushiGoTraining implements Simulation {
  public static final String NAME = "sushi-go-training";

  private static final int BLOCK_SIZE = 128;

  private static final Parameter<int[]> POLICY =
      new Parameter<>(
          "policy",
          "The weights so far, between commas. An empty one is 0.",
          "",
          text -> Stream.of(text.split(",", -1)).mapToInt(Weights::weightOf).toArray());

  /** The candidate that stands for these weights. */
  public static Map<String, String> candidateOf(int[] weights) {
    return Map.of(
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
    return List.of(SushiGo.RULES, SushiGo.PLAYERS, SushiGo.IDLE_CHOPSTICKS, POLICY);
  }

  @Override
  public int blockSize(Settings settings) {
    return BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(candidates, SushiGoTraining::training);
  }

  /** A learner's seat costs about as much as one of regular. */
  @Override
  public OptionalDouble secondsPerTrial(List<Settings> candidates) {
    List<Strategy> regular = List.of(Strategy.Named.REGULAR);
    Match match = new Match(SushiGo.rulesOf(candidates.getFirst()), regular);
    return OptionalDouble.of(GameCost.forecast(match, regular, false));
  }

  private static Trials training(Settings settings) {
    Rules rules = SushiGo.rulesOf(settings);
    return new Training(
        rules, Arrays.copyOf(settings.get(POLICY), rules.faces().size() * Weights.ROW));
  }
}
