import fanfold.core.*;
import java.util.List;
import java.util.Optional;

/** A model that uses every kind of draw, record and numeric parameter. */
public final class Darts implements Model {
  public enum Hand { LEFT, RIGHT }

  static final Parameter<Double> WOBBLE = Parameter.real("wobble", "The spread, in cm.", 3, 0, 50);
  static final Parameter<Integer> THROWS = Parameter.whole("throws", "Darts in a turn.", 3, 1, 9);
  static final Parameter<Boolean> WINDY = Parameter.flag("windy", "Whether gusts blow.");
  static final Parameter<Hand> HAND = Parameter.choice("hand", "Which hand throws.", Hand.RIGHT);
  static final Parameter<String> PLAYER = Parameter.text("player", "Who throws.", "Ada");

  public String name() { return "darts"; }
  public List<Parameter<?>> parameters() { return List.of(WOBBLE, THROWS, WINDY, HAND, PLAYER); }

  public Optional<Objective> objective(Settings settings) {
    return Optional.of(new Objective.Numbers("miss", Objective.Aim.LOWEST,
        List.of(Range.of(WOBBLE, 1, 9, 0.5), Range.of(THROWS, 1, 4))));
  }

  public Trial setUp(Settings settings, Sheet sheet) {
    double wobble = settings.get(WOBBLE) * (settings.get(HAND) == Hand.LEFT ? 2 : 1);
    int darts = settings.get(THROWS);
    boolean windy = settings.get(WINDY);
    Sheet.Total miss = sheet.number("miss");
    Sheet.Total score = sheet.number("score");
    Sheet.Chance bull = sheet.chance("bull");
    Sheet.Histogram rings = sheet.histogram("ring", 10);
    return draws -> {
      for (int dart = 0; dart < darts; dart++) {
        double cm = wobble * StrictMath.hypot(draws.normal(), draws.normal()) + draws.fraction();
        if (draws.chance(windy ? 0.5 : 0.1)) {
          cm += draws.exponential(2);
        }
        miss.add(cm);
        score.add(draws.below(20) + (draws.nextLong() & 1));
        bull.record(cm < 0.6);
        rings.add((int) cm);
      }
    };
  }
}
