package fanfold.client.study;

import fanfold.client.internal.search.Inequality;
import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells which candidates can be played: the simulation takes them, and they keep constraints. */
final class Validity {
  private final Simulation simulation;
  private final Map<String, String> fixed;
  private final List<Inequality> onParameters = new ArrayList<>();
  private final List<String> onMeasures = new ArrayList<>();
  private volatile String lastRefusal = "";

  Validity(Simulation simulation, Map<String, String> fixed, List<String> constraints) {
    this.simulation = simulation;
    this.fixed = fixed;
    List<String> names = simulation.parameters().stream().map(Parameter::name).toList();
    for (String text : constraints) {
      List<Inequality> parts = Inequality.allIn(text, names);
      if (parts.stream().allMatch(part -> part.isAbout(names))) {
        onParameters.addAll(parts);
      } else {
        onMeasures.add(text);
      }
    }
  }

  /** The constraints that only trials can judge. */
  List<String> constraintsOnMeasures() {
    return onMeasures;
  }

  /** Why the latest candidate that was not valid was refused. */
  String lastRefusal() {
    return lastRefusal;
  }

  boolean isValid(Map<String, String> candidate) {
    return violation(candidate) == 0;
  }

  /**
   * By how much a candidate breaks the constraints. It is infinite if the simulation refuses it.
   */
  double violation(Map<String, String> candidate) {
    try {
      Map<String, String> texts = new HashMap<>(fixed);
      texts.putAll(candidate);
      Settings settings = Settings.of(simulation, texts);
      double sum = 0;
      for (Inequality each : onParameters) {
        double violation = each.violation(name -> valueOf(name, settings));
        if (violation > 0 && sum == 0) {
          lastRefusal = "it breaks " + BadInput.quote(each.text());
        }
        sum += violation;
      }
      if (sum == 0) {
        // A model refuses conflicting settings when it sets up, which asking for its measures does.
        simulation.measures(settings);
      }
      return sum;
    } catch (BadInput e) {
      lastRefusal = String.valueOf(e.getMessage());
      return Double.POSITIVE_INFINITY;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError _) {
      // Playing it will report this failure, with the candidate and the line.
      return 0;
    }
  }

  private BigDecimal valueOf(String name, Settings settings) {
    if (settings.get(ParameterText.named(simulation, name)) instanceof Number number) {
      return new BigDecimal(number.toString());
    }
    throw new BadInput("a constraint can compare only numbers, and " + name + " is none");
  }
}
