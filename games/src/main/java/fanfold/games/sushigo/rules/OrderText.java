package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An order as people write it down, with any title and comments taken away.
 *
 * @param tiers the text of each
 * @param numbers those that stood before or between the tiers
 */
record OrderText(List<String> tiers, List<Double> numbers) {
  private static final Pattern COMMENT = Pattern.compile("#(?!\\d).*");
  private static final Pattern HEADING = Pattern.compile("\\G\\s*+([^\\v:]*+)[\\v:]");
  private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+");
  private static final Pattern COMMA_BEFORE_IF = Pattern.compile("(?i),\\s*+(?=if\\b)");
  private static final Pattern NUMBER = Pattern.compile("\\W*+(\\d++(?:\\.\\d+)?)[.):]?");

  /** The text without comments, and without the titles and labels that come before any card. */
  static String body(String text) {
    String rest = COMMENT.matcher(text).replaceAll("");
    int start = 0;
    for (Matcher heading = HEADING.matcher(rest); heading.find() && isTitle(heading.group(1)); ) {
      start = heading.end();
    }
    return rest.substring(start);
  }

  static OrderText of(String text, Predicate<String> known) {
    List<String> tiers = new ArrayList<>();
    List<Double> numbers = new ArrayList<>();
    for (String item :
        ListSplitter.items(COMMA_BEFORE_IF.matcher(body(text)).replaceAll(" "), known)) {
      Matcher number = NUMBER.matcher(item);
      String rest = item;
      if (number.lookingAt()) {
        numbers.add(Double.valueOf(number.group(1)));
        rest = item.substring(number.end());
      }
      if (rest.chars().anyMatch(Character::isLetterOrDigit)) {
        tiers.add(rest);
      }
    }
    return new OrderText(tiers, numbers);
  }

  /**
   * Refuses numbers that do more than count the tiers. They might be ranks, scores or counts, and
   * to pass over them would play another order than was meant.
   */
  void requireSequentialNumbering() {
    int first = numbers.contains(0.0) ? 0 : 1;
    List<Double> counting =
        IntStream.range(first, first + tiers.size()).asDoubleStream().boxed().toList();
    if (!numbers.isEmpty() && !numbers.equals(counting)) {
      throw new BadInput(
          "numbers in an order must count its places as 1, 2, 3; list the cards best first, with ="
              + " between those that share a place");
    }
  }

  // With an "if" it may be a misspelt situation, which no later check would miss.
  private static boolean isTitle(String line) {
    boolean isNumber =
        line.chars().noneMatch(Character::isLetter) && NUMBER.matcher(line).lookingAt();
    return !isNumber
        && Stream.concat(
                WORD_BREAK.splitAsStream(line), ListSplitter.items(line, _ -> true).stream())
            .noneMatch(word -> word.equalsIgnoreCase("if") || CardNames.isCardOrDish(word));
  }
}
