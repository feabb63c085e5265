package fanfold.core;

import java.util.List;
import java.util.Map;

/**
 * The parameter values of one candidate. A parameter that is not set has its default.
 *
 * <pre>{@code
 * int agents = settings.get(AGENTS);
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 */
public final class Settings {
  private final Map<String, String> texts;

  private Settings(Map<String, String> texts) {
    this.texts = Map.copyOf(texts);
  }

  /**
   * Checks the texts against what the simulation declares.
   *
   * @throws BadInput if a name is not one of the simulation's, or its value cannot be read
   */
  public static Settings of(Simulation simulation, Map<String, String> texts) {
    List<Parameter<?>> parameters = simulation.parameters();
    List<String> names = parameters.stream().map(Parameter::name).toList();
    for (String name : texts.keySet()) {
      if (!names.contains(name)) {
        throw BadInput.unknown(simulation.name() + " parameter", name, names);
      }
    }
    Settings settings = new Settings(texts);
    parameters.forEach(settings::get);
    return settings;
  }

  /**
   * Returns the parameter's value. Each call parses the text again, so call it during set-up and
   * not in a trial.
   */
  public <T> T get(Parameter<T> parameter) {
    return parameter.reader().apply(texts.getOrDefault(parameter.name(), parameter.fallback()));
  }
}
