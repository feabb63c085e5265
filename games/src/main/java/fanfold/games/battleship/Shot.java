package fanfold.games.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shot and its answer. */
public record Shot(int cell, Answer answer) {
  private static final int LONGEST_LIST = 50_000;
  private static final Pattern SHOT =
      Pattern.compile(
          "(?<cell>"
              + Board.CELL
              + ")[\\h:=-]*(?:(?<miss>miss(?:ed)?)|(?<hit>hit)"
              + "|(?:hit (?:and )?)?s[uai]nk\\b[\\h:=-]*(?<ships>.*?))(?:!|(?<![x#./])\\.)?");
  // A cell and its answer start a new shot even if the comma before them was forgotten.
  private static final Pattern BETWEEN_SHOTS =
      Pattern.compile("[,;\\v]|\\h(?=" + Board.CELL + "[\\h:=-]*(?:miss|hit|s[uai]nk))");

  /** Reads shots in time order, as in {@code E5 miss, F6 hit, F7 sunk destroyer}. */
  public static List<Shot> parseAll(String text, Rules rules) {
    if (text.length() > LONGEST_LIST) {
      throw new BadInput("the list of shots is longer than any game");
    }
    return BETWEEN_SHOTS
        .splitAsStream(text.toLowerCase(Locale.ROOT).replaceAll("[\\h\\ufeff]+", " "))
        .filter(shot -> !shot.isBlank())
        .map(shot -> parse(shot.strip(), rules))
        .toList();
  }

  /** As {@link #parseAll} reads it. */
  public String describe(Rules rules) {
    String name = rules.board().name(cell);
    if (answer.sunk().isEmpty()) {
      return name + (answer.hit() ? " hit" : " miss");
    }
    return answer.sunk().stream()
        .map(ships -> rules.fleet().wordFor(ships))
        .collect(joining(" and ", name + " sunk ", ""))
        .strip();
  }

  private static Shot parse(String text, Rules rules) {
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
    List<Ships> sunk =
        Arrays.stream(shot.group("ships").split(" and |[+&]", -1))
            .map(ship -> rules.fleet().called(ship.strip().replaceFirst("^(the|my|a) ", "")))
            .toList();
    return new Shot(cell, new Answer(true, sunk));
  }
}
