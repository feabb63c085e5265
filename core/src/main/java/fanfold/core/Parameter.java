package fanfold.core;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * One setting of a simulation. It travels as text, and is read once a batch.
 *
 * @param fallback the text that applies when a batch does not set it
 * @param reader turns text into the value, or throws {@link BadInput}
 */
public record Parameter<T>(String name, String help, String fallback, Function<String, T> reader) {
  public static Parameter<String> text(String name, String help, String fallback) {
    return new Parameter<>(name, help, fallback, String::strip);
  }

  public static Parameter<Integer> whole(String name, String help, int fallback, int min, int max) {
    return new Parameter<>(
        name, help, Integer.toString(fallback), text -> (int) Counts.parse(name, text, min, max));
  }

  /** A switch that is off unless set. */
  public static Parameter<Boolean> flag(String name, String help) {
    return new Parameter<>(
        name,
        help,
        "false",
        text ->
            switch (text.strip().toLowerCase(Locale.ROOT)) {
              case "true", "yes", "on" -> true;
              case "false", "no", "off" -> false;
              default ->
                  throw new BadInput(name + " must be true or false, not " + BadInput.quote(text));
            });
  }

  /** One of an enum's constants, written in any letter case and with hyphens. */
  public static <E extends Enum<E>> Parameter<E> choice(String name, String help, E fallback) {
    E[] choices = fallback.getDeclaringClass().getEnumConstants();
    List<String> words = Arrays.stream(choices).map(Parameter::wordFor).toList();
    return new Parameter<>(
        name,
        help,
        wordFor(fallback),
        text -> {
          int index = words.indexOf(text.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-"));
          if (index < 0) {
            throw BadInput.unknown(name, text, words);
          }
          return choices[index];
        });
  }

  /** How users write an enum's constant: {@code RANDOM_ORDER} is {@code random-order}. */
  public static String wordFor(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
