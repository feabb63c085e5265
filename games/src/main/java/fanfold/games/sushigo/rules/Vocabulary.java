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

/** Finds things by name, whatever the letter case, spaces and punctuation. */
public final class Vocabulary<T> {
  private static final Pattern SEPARATOR = Pattern.compile("[,;>+\\t]|\\R");
  private static final Pattern LIST_NUMBER = Pattern.compile("^\\W*\\d+[.):]?");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  private final String what;
  private final String ruleSet;
  private final Map<String, T> bySpelling = new HashMap<>();
  private final List<String> ownNames = new ArrayList<>();

  /**
   * Learns the things' names.
   *
   * @param what what an error message calls one of them
   * @param names all the names of a thing, its own first
   */
  public Vocabulary(String what, Collection<T> things, Function<T, List<String>> names) {
    this(what, things, names, "");
  }

  /** For one rule set's cards. An error tells a card of another rule set from a misspelling. */
  public Vocabulary(Rules rules, Collection<T> things, Function<T, List<String>> names) {
    this("card", things, names, rules.name());
  }

  private Vocabulary(
      String what, Collection<T> things, Function<T, List<String>> names, String ruleSet) {
    this.what = what;
    this.ruleSet = ruleSet;
    for (T thing : things) {
      List<String> all = names.apply(thing);
      ownNames.add(all.getFirst());
      all.forEach(name -> bySpelling.put(letters(name), thing));
    }
  }

  /** The items of a list as people type it, without their numbers. */
  public static List<String> split(String list) {
    return SEPARATOR
        .splitAsStream(list)
        .map(item -> LIST_NUMBER.matcher(item).replaceFirst("").strip())
        .filter(item -> !letters(item).isEmpty())
        .toList();
  }

  /** The text without letter case, spaces and punctuation. */
  public static String letters(String text) {
    return PUNCTUATION.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
  }

  public Optional<T> find(String name) {
    return Optional.ofNullable(bySpelling.get(letters(name)));
  }

  public T get(String name) {
    return get(name, List.of());
  }

  /** The other names are what else might have been meant, for the error message. */
  public T get(String name, List<String> otherNames) {
    return find(name).orElseThrow(() -> unknown(name, otherNames));
  }

  public List<T> getAll(String list) {
    return split(list).stream().map(this::get).toList();
  }

  private BadInput unknown(String name, List<String> otherNames) {
    if (Pattern.compile("\\s+").splitAsStream(name).flatMap(w -> find(w).stream()).count() > 1) {
      return new BadInput("put commas between the " + what + "s in " + BadInput.quote(name));
    }
    Optional<Card> card = new Vocabulary<>(what, List.of(Card.values()), Card::names).find(name);
    if (!ruleSet.isEmpty() && card.isPresent() && !card.get().dish().ranksAsOne()) {
      return new BadInput("the rule set " + ruleSet + " has no " + card.get());
    }
    List<String> known = new ArrayList<>(ownNames);
    known.addAll(otherNames);
    return BadInput.unknown(what, name, known);
  }
}
