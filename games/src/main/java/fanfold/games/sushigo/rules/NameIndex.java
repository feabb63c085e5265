package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks values up by name, ignoring letter case, spaces, punctuation and a plural "s". */
public final class NameIndex<T> {
  private static final Pattern SEPARATOR = Pattern.compile("[,;>+|→\\t\\v]");
  private static final Pattern SPACE = Pattern.compile("\\h+");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  private final String noun;
  private final Map<String, T> bySpelling = new HashMap<>();
  private final List<String> canonicalNames = new ArrayList<>();

  /**
   * Indexes the values by their names.
   *
   * @param noun what error messages call a value, such as "card"
   * @param names gives all names of a value, the canonical one first
   */
  public NameIndex(String noun, Collection<T> values, Function<T, List<String>> names) {
    this.noun = noun;
    for (T value : values) {
      List<String> all = names.apply(value);
      canonicalNames.add(all.getFirst());
      bySpelling.put(all.getFirst(), value);
      for (String name : all) {
        bySpelling.put(normalize(name), value);
        bySpelling.putIfAbsent(normalize(name) + "s", value);
      }
    }
  }

  /** The text in lower case, without spaces and punctuation. */
  public static String normalize(String text) {
    return PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  public Optional<T> find(String name) {
    return Optional.ofNullable(bySpelling.get(name))
        .or(() -> Optional.ofNullable(bySpelling.get(normalize(name))));
  }

  public boolean knows(String name) {
    return find(name).isPresent();
  }

  public T get(String name) {
    return find(name).orElseThrow(() -> unknown(name));
  }

  public List<T> getAll(String list) {
    return split(list, this::knows).stream().map(this::get).toList();
  }

  /** The items of a typed list. An unknown one is split at spaces if each of its words is known. */
  static List<String> split(String list, Predicate<String> known) {
    return SEPARATOR
        .splitAsStream(list)
        .filter(item -> !normalize(item).isEmpty())
        .map(String::strip)
        .flatMap(
            item ->
                !known.test(item) && SPACE.splitAsStream(item).allMatch(known)
                    ? SPACE.splitAsStream(item)
                    : Stream.of(item))
        .toList();
  }

  BadInput unknown(String name) {
    return SPACE.splitAsStream(name).filter(this::knows).count() > 1
        ? new BadInput("put commas between the " + noun + "s in " + BadInput.quote(name))
        : BadInput.unknown(noun, name, canonicalNames);
  }
}
