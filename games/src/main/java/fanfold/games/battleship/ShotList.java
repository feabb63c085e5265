package fanfold.games.battleship;

import fanfold.core.BadInput;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses shots in time order, such as {@code E5 miss, F6 hit, F7 sunk destroyer}. Each shot starts
 * with a cell, so separators are ignored and a table with a column of answers parses too.
 */
public final class ShotList {
  private static final int MAX_LENGTH = 64 * 1024;
  private static final String ANSWER = "(?:miss|hit|s[uai]nk)";
  private static final String LINE_NUMBER = "#?\\d+[.):]?";
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;|\"]+");
  private static final Pattern SHOT =
      Pattern.compile(
          "(?<cell>"
              + Board.CELL
              + ")[ :=-]*+(?:(?<miss>miss(?:ed)?)|(?<hit>hit)"
              + "|(?:hit (?:and )?)?s[uai]nk\\b[ :=-]*+(?<ships>.*?))(?:!|(?<![x#./])\\.)?");

  // In "sunk a 3", "a 3" is a ship and not the cell A3.
  private static final Pattern BEFORE_A_SHOT =
      Pattern.compile(
          " (?=%1$s[ :=-]*+%2$s)|(?<!s[uai]nk|and) (?=%1$s)".formatted(Board.CELL, ANSWER));

  // A line that resembles even part of a shot is not a title, so a mistyped first shot is refused
  // and not skipped.
  private static final Pattern SIGN_OF_A_SHOT =
      Pattern.compile(
          "\\b%s|\\b\\d++[a-z]\\b|^(?:%s )?\\S+ (?:miss(?:ed)?|hit|s[uai]nk\\b.*)[.!]?$"
              .formatted(Board.CELL, LINE_NUMBER));

  private ShotList() {}

  /** Parses the shots. It skips titles, headings, line numbers and comments that start with #. */
  public static List<Shot> parse(String text, Rules rules) {
    if (text.length() > MAX_LENGTH) {
      throw new BadInput("the list of shots is longer than any game");
    }
    List<String> lines =
        Normalizer.normalize(text, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .lines()
            .map(line -> SEPARATORS.matcher(line).replaceAll(" ").strip())
            .filter(line -> !line.isEmpty() && !line.matches("#(?!\\d).*"))
            .toList();
    List<String> belowTitles =
        lines.stream().dropWhile(SIGN_OF_A_SHOT.asPredicate().negate()).toList();
    return (belowTitles.isEmpty() ? lines : belowTitles)
        .stream()
            .flatMap(line -> shotsIn(line).stream())
            .map(shot -> parseShot(shot, rules))
            .toList();
  }

  private static List<String> shotsIn(String line) {
    List<String> parts = BEFORE_A_SHOT.splitAsStream(line).toList();
    boolean numbered = parts.size() == 2 && parts.getFirst().matches(LINE_NUMBER);
    return numbered ? parts.subList(1, 2) : parts;
  }

  private static Shot parseShot(String text, Rules rules) {
    Matcher shot = SHOT.matcher(text);
    if (!shot.matches()) {
      throw new BadInput(
          "a shot reads like 'E5 miss', 'F6 hit' or 'F7 sunk destroyer', not "
              + BadInput.quote(text));
    }
    int cell = rules.board().cell(shot.group("cell").toUpperCase(Locale.ROOT));
    if (shot.group("ships") == null) {
      return new Shot(cell, shot.group("hit") == null ? Answer.MISS : Answer.HIT);
    }
    List<ShipSet> sunk =
        Arrays.stream(shot.group("ships").split(" and |[+&]", -1))
            .map(ship -> rules.fleet().shipsNamed(ship.strip().replaceFirst("^(the|my|a) ", "")))
            .toList();
    return new Shot(cell, new Answer(true, sunk));
  }
}
