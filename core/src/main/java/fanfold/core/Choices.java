package fanfold.core;

import java.util.ArrayList;
import java.util.List;

/**
 * Values of a parameter that have no order, such as the constants of an enum.
 *
 * <pre>{@code
 * Choices.of(SHIPPING, Shipping.values())
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 */
public record Choices(String parameter, List<String> values) implements Dimension.Values {
  /**
   * Checks and copies the values.
   *
   * @throws BadInput if there is none
   */
  public Choices {
    values = List.copyOf(values);
    if (values.isEmpty()) {
      throw new BadInput(parameter + " needs a value to choose");
    }
  }

  /** These values of a parameter. */
  @SafeVarargs
  public static <T> Choices of(Parameter<T> parameter, T... values) {
    List<String> texts = new ArrayList<>();
    for (T value : values) {
      texts.add(value instanceof Enum<?> choice ? Parameter.wordFor(choice) : value.toString());
    }
    return new Choices(parameter.name(), texts);
  }

  @Override
  public int size() {
    return values.size();
  }

  @Override
  public String valueAt(int index) {
    return values.get(index);
  }
}
