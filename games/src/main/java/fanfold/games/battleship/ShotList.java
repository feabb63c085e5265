package fanfold.games.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.internal.SavedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Shots in time order, read from a {@link SavedList} such as {@code E5 miss, F7 sunk destroyer}.
 *
 * @param lengths the length that each ship's name was taken for
 */
public record ShotList(List<Shot> shots, Map<String, Integer> lengths) {
  private static final int MAX_LENGTH = 64 * 1024;
  private static final String ANSWER = "(?:miss|hit|s[uai]nk)";
  private static final String GAP = "[ :=>(\\p{Pd}\\u2192\\uFFFD]*+";
  private static final Pattern TURN =
      Pattern.compile(
          "(?:turn|shot|#| )*+(\\d{1,9})(?:\\.0)?[.):]?" + GAP + "(?=" + Board.CELL + ")");
  private static final Pattern SHOT =
      Pattern.compile(
          "(?<cell>%1$s)\\)?%2$s(?:(?<miss>miss(?:ed)?)|(?:(?:hit%2$s(?:and )?)?(?<sunk>s[uai]nk)|hit)(?!\\p{L})!?%2$s(?:on )?(?<ships>.*?))\\)?(?:!|(?<![x#./])\\.)?"
              .formatted(Board.CELL, GAP));

  // In "sunk a 3", "a 3" is a ship and not the cell A3.
  private static final Pattern BEFORE_A_SHOT =
      Pattern.compile(
          " (?=%1$s%3$s%2$s)|(?<!s[uai]nk|hit|and) (?=%1$s)|(?<=hit) (?=[a-z]\\d)"
              .formatted(Board.CELL, ANSWER, GAP));
  private static final Pattern LIKE_A_SHOT =
      Pattern.compile(
          "(?i)\\b%s|\\b\\d++[a-z]\\b|^(?:\\d+ )?(?:\\S+ )?(?:miss(?:ed)?|hit|s[uai]nk\\b.*)[.!]?$"
              .formatted(Board.CELL));

  private static final Pattern COLUMNS =
      Pattern.compile("(?i)%s.*?(?:\\||\\t|\\h{2}).*?%s".formatted(ANSWER, ANSWER));

  private static final List<String> COLUMN_ORDER =
      List.of(
          "turn|move|number|no|nr",
          "cell|square|target|coordinates?",
          "row",
          "col|column",
          "result|answer|outcome",
          "ship");

  private record Turn(int number, List<Shot> shots) {}

  /** The shots of a text, which may be blank. */
  public static List<Shot> parse(String text, Rules rules) {
    return text.isBlank() ? List.of() : read(text, rules, _ -> {}).shots();
  }

  /** Reads at least one shot. If every row has a turn number, the numbers give the order. */
  public static ShotList read(String text, Rules rules, Consumer<String> passedOver) {
    if (text.length() > MAX_LENGTH) {
      throw new BadInput("the list of shots is longer than any game");
    }
    SavedList list =
        SavedList.read(
            text,
            LIKE_A_SHOT.asPredicate(),
            ShipNames.LIKE_A_NAME.asPredicate().or(field -> field.matches("(?i)" + ANSWER + ".*")),
            passedOver);
    if (list.rows().isEmpty()) {
      throw new BadInput(
          "there is no shot like 'E5 miss' in it; for a new game, leave out --shots");
    }
    ShipNames names =
        new ShipNames(
            rules.fleet(), list.rows().stream().map(ShotList::textOf).collect(joining("\n")));
    List<Turn> turns = new ArrayList<>();
    for (SavedList.Row row : list.rowsWithColumns(COLUMN_ORDER)) {
      String line = textOf(row);
      Matcher number = TURN.matcher(line);
      boolean numbered = number.lookingAt();
      String afterNumber = line.substring(numbered ? number.end() : 0);
      List<Shot> shots =
          BEFORE_A_SHOT
              .splitAsStream(afterNumber)
              .map(shot -> shotOf(shot, row, rules, names))
              .toList();
      boolean headed =
          row.fields().size() > 1
              && list.headings().stream().filter(each -> !each.isEmpty()).count()
                  == row.fields().size();
      if (shots.size() > 1
          && (headed || (list.rows().size() > 1 && COLUMNS.matcher(row.text()).find()))) {
        throw row.refusal(
            "has shots side by side, as if of two games; list only the shots at one fleet, below each other");
      }
      if (numbered && afterNumber.matches(".*\\d[.)] " + Board.CELL + ".*")) {
        throw row.refusal(
            "has a number that may be a turn or a length; put each turn on a line of its own");
      }
      turns.add(new Turn(numbered ? Integer.parseInt(number.group(1)) : -1, shots));
    }
    List<Integer> numbers = turns.stream().map(Turn::number).filter(number -> number >= 0).toList();
    if (numbers.size() == turns.size()) {
      turns.sort(Comparator.comparingInt(Turn::number));
    } else if (!numbers.equals(numbers.stream().sorted().toList())) {
      throw new BadInput("the turn numbers are out of order, and some shots have none");
    }
    return new ShotList(
        turns.stream().flatMap(turn -> turn.shots.stream()).toList(), names.lengths());
  }

  private static String textOf(SavedList.Row row) {
    return String.join(" ", row.fields()).replaceAll("\\h+", " ").toLowerCase(Locale.ROOT);
  }

  private static Shot shotOf(String text, SavedList.Row row, Rules rules, ShipNames names) {
    Matcher shot = SHOT.matcher(text);
    if (!shot.matches()) {
      throw new BadInput(
          "a shot reads like 'E5 miss', 'F6 hit' or 'F7 sunk destroyer', not "
              + BadInput.quote(text)
              + (row.line() > 1
                  ? " in line " + row.line() + ", " + BadInput.quote(row.text())
                  : ""));
    }
    int cell = rules.board().cell(shot.group("cell").toUpperCase(Locale.ROOT));
    String ships = shot.group("ships");
    if (shot.group("sunk") != null) {
      return new Shot(
          cell,
          new Answer(
              true, Arrays.stream(ships.split(" and |[+&]", -1)).map(names::shipsNamed).toList()));
    }
    return new Shot(
        cell,
        ships == null
            ? Answer.MISS
            : ships.isEmpty() ? Answer.HIT : new Answer(true, List.of(), names.shipsNamed(ships)));
  }
}
