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
 * A typed order, split into tiers, with any title and comments removed.
 *
 * @param tiers the text of each tier
 * @param numbers the numbers found before or between the tiers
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
   * Rejects any numbers that do not simply count the tiers. They might be ranks or scores, and
   * ignoring them would play a different order than the user meant.
   */
  void requireSequentialNumbering() {
    int first = numbers.contains(0.0) ? 0 : 1;
    List<Double> counting =
        IntStream.range(first, first + tiers.size()).asDoubleStream().boxed().toList();
    if (!numbers.isEmpty() && !numbers.equals(counting)) {
      throw new BadInput(
          "numbers in an order may only number its lines 1, 2, 3 and so on; list the cards best first, with ="
              + " between cards of equal rank");
    }
  }

  // A line with "if" is never a title. It may be a misspelt situational entry, and since those are
  // optional, no later check would notice that it was dropped.
  private static boolean isTitle(String line) {
    boolean isNumber =
        line.chars().noneMatch(Character::isLetter) && NUMBER.matcher(line).lookingAt();
    return !isNumber
        && Stream.concat(
                WORD_BREAK.splitAsStream(line), ListSplitter.items(line, _ -> true).stream())
            .noneMatch(word -> word.equalsIgnoreCase("if") || CardNames.isCardOrDish(word));
  }
}
