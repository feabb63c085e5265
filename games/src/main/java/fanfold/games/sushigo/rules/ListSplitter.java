package fanfold.games.sushigo.rules;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a typed list into items, accepting several separators. */
final class ListSplitter {
  private static final Pattern SEPARATOR = Pattern.compile("[,;>+|→\\t\\v]");
  private static final Pattern SPACE = Pattern.compile("\\h+");

  private ListSplitter() {}

  /**
   * The list's items. An unknown item is also split at spaces if each of its words is a known name.
   */
  static List<String> items(String list, Predicate<String> known) {
    return SEPARATOR
        .splitAsStream(list)
        .filter(item -> item.chars().anyMatch(Character::isLetterOrDigit))
        .map(String::strip)
        .flatMap(
            item ->
                !known.test(item) && words(item).stream().allMatch(known)
                    ? words(item).stream()
                    : Stream.of(item))
        .toList();
  }

  static List<String> words(String item) {
    return List.of(SPACE.split(item));
  }
}
