package fanfold.core.internal;

import static java.util.Objects.requireNonNull;

import fanfold.core.BadInput;
import fanfold.core.Model;
import fanfold.core.Names;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Several versions of a model as one, whose parameter {@code source} chooses among them. */
final class Versions implements Model {
  private static final String EACH_ITS_OWN = "(each file's default)";

  private final Map<String, Model> bySource;
  private final Model first;
  private final Parameter<Model> source;

  /** The first version gives the name and the objective. */
  Versions(Map<String, Model> bySource) {
    this.bySource = bySource;
    String firstSource = bySource.keySet().iterator().next();
    first = bySource.values().iterator().next();
    source =
        new Parameter<>(
            "source",
            "Which file plays.",
            firstSource,
            text -> requireNonNull(bySource.get(Names.find("source", text, bySource.keySet()))));
  }

  List<Map<String, String>> candidates() {
    return bySource.keySet().stream().map(each -> Map.of(source.name(), each)).toList();
  }

  Model first() {
    return first;
  }

  Model chosenBy(Settings settings) {
    return settings.get(source);
  }

  @Override
  public String name() {
    return first.name();
  }

  /**
   * Those of all versions. Each version still reads a value, or takes a default, in its own way.
   */
  @Override
  public List<Parameter<?>> parameters() {
    Map<String, Parameter<?>> all = new LinkedHashMap<>();
    for (Model version : bySource.values()) {
      version.parameters().forEach(each -> all.merge(each.name(), each, Versions::either));
    }
    if (all.put(source.name(), source) != null) {
      throw new BadInput("files that are compared cannot have a parameter named " + source.name());
    }
    return List.copyOf(all.values());
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    return settings.get(source).setUp(settings, sheet);
  }

  @Override
  public int blockSize(Settings settings) {
    return settings.get(source).blockSize(settings);
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    return first.objective(settings);
  }

  @Override
  public Map<String, String> example() {
    return first.example();
  }

  private static Parameter<?> either(Parameter<?> one, Parameter<?> other) {
    return one.fallback().equals(other.fallback())
        ? one
        : new Parameter<Object>(
            one.name(),
            one.help(),
            EACH_ITS_OWN,
            text -> one.reader().apply(text.equals(EACH_ITS_OWN) ? one.fallback() : text));
  }
}
