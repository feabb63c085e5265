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
import java.util.regex.Pattern;

/** Finds things by name, whatever the letter case, spaces and punctuation, and in the plural. */
public final class NameIndex<T> {
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  private final String what;
  private final Map<String, T> bySpelling = new HashMap<>();
  private final List<String> ownNames = new ArrayList<>();

  /**
   * Learns the things' names.
   *
   * @param what what an error message calls one of them
   * @param names all the names of a thing, its own first
   */
  public NameIndex(String what, Collection<T> things, Function<T, List<String>> names) {
    this.what = what;
    for (T thing : things) {
      List<String> all = names.apply(thing);
      ownNames.add(all.getFirst());
      bySpelling.put(all.getFirst(), thing);
      for (String name : all) {
        bySpelling.put(letters(name), thing);
        bySpelling.putIfAbsent(letters(name) + "s", thing);
      }
    }
  }

  /** The text without letter case, spaces and punctuation. */
  public static String letters(String text) {
    return PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  public Optional<T> find(String name) {
    return Optional.ofNullable(bySpelling.get(name))
        .or(() -> Optional.ofNullable(bySpelling.get(letters(name))));
  }

  public boolean knows(String name) {
    return find(name).isPresent();
  }

  public T get(String name) {
    return find(name).orElseThrow(() -> unknown(name));
  }

  public List<T> getAll(String list) {
    return ListSplitter.items(list, this::knows).stream().map(this::get).toList();
  }

  BadInput unknown(String name) {
    return ListSplitter.words(name).stream().filter(this::knows).count() > 1
        ? new BadInput("put commas between the " + what + "s in " + BadInput.quote(name))
        : BadInput.unknown(what, name, ownNames);
  }
}
