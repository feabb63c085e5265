package fanfold.games.sushigo;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Trials;
import fanfold.games.sushigo.exhaustive.Screening;
import fanfold.games.sushigo.rules.Match;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@link Screening} of all orders as a simulation. A range of trials is a range of orders. */
public final class SushiGoScreening implements Simulation {
  public static final String NAME = "sushi-go-screening";

  private static final int MILLION = 1_000_000;
  private static final Parameter<Integer> BOUND =
      Parameter.whole("bound", "The win share to reach, in millionths.", 900_000, 1, MILLION - 1);
  private static final Parameter<Integer> RISK =
      Parameter.whole(
          "risk",
          "The chance of ruling out an order that reaches it, in millionths.",
          1_000,
          1,
          MILLION / 2);

  /** The bound and the risk are rounded down, which errs on the side of keeping an order. */
  public static Map<String, String> parametersOf(Match match, double bound, double risk) {
    Map<String, String> parameters = SushiGo.parametersOf(match);
    parameters.put(
        BOUND.name(), Integer.toString(Math.clamp((long) (bound * MILLION), 1, MILLION - 1)));
    parameters.put(RISK.name(), Integer.toString((int) (risk * MILLION)));
    return parameters;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Stream.concat(SushiGo.MATCH_PARAMETERS.stream(), Stream.of(BOUND, RISK)).toList();
  }

  @Override
  public int blockSize(Settings settings) {
    return Screening.BLOCK_SIZE;
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(
        candidates,
        settings -> {
          Match match = SushiGo.matchOf(settings);
          if (!match.suitsKernel()) {
            throw new BadInput("only a match that the kernel plays can be screened");
          }
          return new Screening(
              match, settings.get(BOUND) / (double) MILLION, settings.get(RISK) / (double) MILLION);
        });
  }
}
