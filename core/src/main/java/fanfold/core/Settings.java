package fanfold.core;

import fanfold.core.internal.Batch;
import fanfold.core.internal.QuantileSketch;
import java.util.IdentityHashMap;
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
  private final IdentityHashMap<Parameter<?>, Object> values = new IdentityHashMap<>();

  private Settings(Map<String, String> texts, List<Parameter<?>> declared) {
    this.texts = Map.copyOf(texts);
    declared.forEach(parameter -> values.put(parameter, parse(parameter)));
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
      if (!names.contains(name) && !name.startsWith(Batch.RESERVED)) {
        throw BadInput.unknown(simulation.name() + " parameter", name, names);
      }
    }
    return new Settings(texts, parameters);
  }

  /** Returns the parameter's value, which was parsed when these settings were made. */
  @SuppressWarnings("unchecked") // Each value came from its own parameter's reader.
  public <T> T get(Parameter<T> parameter) {
    Object value = values.get(parameter);
    // A simulation may return new Parameter objects each time. Those are not in the map.
    return value != null ? (T) value : parse(parameter);
  }

  /** The capacity of a number's sketch, or 0 if it is to have none. */
  int sketchCapacity(String number) {
    return QuantileSketch.capacityFor(number, texts);
  }

  private <T> T parse(Parameter<T> parameter) {
    return parameter.reader().apply(texts.getOrDefault(parameter.name(), parameter.fallback()));
  }
}
