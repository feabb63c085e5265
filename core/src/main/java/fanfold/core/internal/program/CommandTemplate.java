package fanfold.core.internal.program;

import fanfold.core.BadInput;
import fanfold.core.internal.ShellWords;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A program's command line, with {@code {name}} where a trial's values go. */
public record CommandTemplate(List<String> words) {
  public static final String SEED = "seed";
  public static final String TRIAL = "trial";
  public static final String TRIALS = "trials";
  public static final String INPUT = "input";

  private static final Set<String> GIVEN_BY_FANFOLD = Set.of(SEED, TRIAL, TRIALS, INPUT);

  /** A shell's {@code ${name}} is not a placeholder, and doubled braces stand for single ones. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{(?<literal>\\{\\p{L}[\\w-]*})}|(?<!\\$)\\{(?<name>\\p{L}[\\p{L}\\w-]*)}");

  private static final Pattern BETWEEN_NAMES = Pattern.compile("[\\s=,;:|&<>()'\"]+");

  /**
   * Matches a final {@code < {input}}, which is redundant: an input file is on standard input
   * unless the command names it.
   */
  private static final Pattern FROM_INPUT = Pattern.compile("(?i)\\s<\\s*\\{input}\\s*$");

  /**
   * Splits a command into words.
   *
   * @throws BadInput if it has none, or a quote is not closed, or its first word is not fixed
   */
  public static CommandTemplate of(String command) {
    List<String> words = ShellWords.split(FROM_INPUT.matcher(command).replaceFirst(""));
    if (words.isEmpty() || words.get(0).isEmpty()) {
      throw new BadInput("the program's command is empty");
    } else if (PLACEHOLDER.matcher(words.get(0)).find()) {
      throw new BadInput(
          "the program's name cannot hold a value, as in %s. To compare programs, repeat --program"
              .formatted(BadInput.quote(words.get(0))));
    }
    return new CommandTemplate(words);
  }

  /**
   * The words, and their parts, since a file may be named as in {@code --map=a.txt} or in a script
   * for {@code sh -c}.
   */
  public static Stream<String> possibleFilesIn(List<String> words) {
    return words.stream()
        .flatMap(
            word ->
                Stream.concat(
                    Stream.of(word, StringUtils.substringAfter(word, '=')),
                    BETWEEN_NAMES.splitAsStream(word)))
        .distinct();
  }

  public boolean has(String name) {
    return names().anyMatch(name::equals);
  }

  /** The names that the user gives values for. */
  public List<String> parameters() {
    return names().filter(name -> !GIVEN_BY_FANFOLD.contains(name)).distinct().toList();
  }

  /** The words with their values. A value is never split or read again. */
  List<String> fill(UnaryOperator<String> valueOf) {
    return words.stream()
        .map(
            word ->
                PLACEHOLDER
                    .matcher(word)
                    .replaceAll(
                        found ->
                            Matcher.quoteReplacement(
                                found.group(2) == null
                                    ? found.group(1)
                                    : valueOf.apply(nameOf(found)))))
        .toList();
  }

  private Stream<String> names() {
    return words.stream()
        .flatMap(word -> PLACEHOLDER.matcher(word).results())
        .filter(found -> found.group(2) != null)
        .map(CommandTemplate::nameOf);
  }

  private static String nameOf(MatchResult placeholder) {
    String lower = placeholder.group(2).toLowerCase(Locale.ROOT);
    return GIVEN_BY_FANFOLD.contains(lower) ? lower : placeholder.group(2);
  }
}
