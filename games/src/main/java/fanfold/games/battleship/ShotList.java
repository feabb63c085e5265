package fanfold.games.battleship;

import fanfold.core.BadInput;
import fanfold.core.text.Row;
import fanfold.core.text.SavedList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Shots in time order, read from a {@link SavedList} such as {@code E5 miss, F7 sunk destroyer}.
 *
 * @param lengths the length that each ship's name was taken for
 * @param remark how a table's rows and columns were taken, if that was not plain
 */
public record ShotList(List<Shot> shots, Map<String, Integer> lengths, Optional<String> remark) {
  private static final int MAX_LENGTH = 64 * 1024;
  private static final String ANSWER = "(?:miss|hit|s[uai]nk)";
  private static final String GAP = "[ :=>(\\p{Pd}\\u2192\\uFFFD]*+";
  private static final Pattern ROW =
      pattern("(?:(?:turn|shot|#| )*+(?<turn>\\d{1,9})(?:\\.0)?[.):]?GAP(?=CELL))?(?<shots>.*)");
  private static final Pattern SHOT =
      pattern(
          "(?<cell>CELL)\\)?GAP(?:(?<miss>miss(?:ed)?)|(?:(?:hitGAP(?:and )?)?(?<sunk>s[uai]nk)|hit)(?!\\p{L})!?GAP(?:on )?(?<ships>.*?))\\)?(?:!|(?<![x#./])\\.)?");
  // In "sunk a 3", "a 3" is a ship and not the cell A3.
  private static final Pattern BEFORE_A_SHOT =
      pattern(" (?=CELLGAPANSWER)|(?<!s[uai]nk|hit|and) (?=CELL)|(?<=hit) (?=[a-z]\\d)");
  // Within a title, as in "Anna's 2nd game, v2", what is like a cell has no answer with it.
  private static final String LIKE_A_CELL = "(?:\\bCELL(?:\\b|(?=ANSWER))|\\b\\d++[a-z]\\b)";
  private static final Pattern LIKE_A_SHOT =
      pattern(
          "^(?:turn|shot|[\\W\\d]){0,20}?"
              + LIKE_A_CELL
              + "|^CELL\\p{L}++$|^(?=.*ANSWER).*"
              + LIKE_A_CELL
              + "|^(?:\\d+ )?(?:\\S+ )?(?:miss(?:ed)?|hit|s[uai]nk\\b.*)[.!]?$");
  private static final Pattern LIKE_AN_ANSWER =
      pattern("^ANSWER|^(y|yes|true)$|" + ShipNames.LIKE_A_NAME);
  private static final Pattern TWO_COLUMNS = pattern("ANSWER.*?(?:\\||\\t|\\h{2}).*?ANSWER");
  private static final Pattern TURN_INSIDE = pattern("\\d[.)] CELL");
  private static final SavedList.Items SHOTS =
      new SavedList.Items(LIKE_A_SHOT.asPredicate(), LIKE_AN_ANSWER.asPredicate(), ShotColumns::of);

  /** The shots of a text, which may be blank. */
  public static List<Shot> parse(String text, Rules rules) {
    return text.isBlank() ? List.of() : read(text, rules, _ -> {}).shots();
  }

  /** Reads at least one shot. If every row has a turn number, the numbers give the order. */
  public static ShotList read(String text, Rules rules, Consumer<String> passedOver) {
    if (text.length() > MAX_LENGTH) {
      throw new BadInput("the list of shots is longer than any game");
    }
    SavedList list = new SavedList(text, SHOTS);
    if (list.rows().isEmpty()) {
      throw new BadInput(
          "there is no shot like 'E5 miss' in it; for a new game, leave out --shots");
    }
    list.passedOver().forEach(passedOver);
    ShotColumns columns = new ShotColumns(list, rules.board());
    List<Row> rows = list.rows().stream().map(columns::asTyped).toList();
    List<String> lines = rows.stream().map(row -> textOf(list.fields(row))).toList();
    ShipNames names = new ShipNames(rules.fleet(), String.join("\n", lines));
    List<Turn> turns = new ArrayList<>();
    rows.forEach(row -> turns.add(turnOf(row, list, rules, names)));
    List<Integer> numbers = turns.stream().map(Turn::number).filter(number -> number >= 0).toList();
    if (numbers.size() == turns.size()) {
      turns.sort(Comparator.comparingInt(Turn::number));
    } else if (!numbers.equals(numbers.stream().sorted().toList())) {
      throw new BadInput("the turn numbers are out of order, and some shots have none");
    }
    return new ShotList(
        turns.stream().flatMap(turn -> turn.shots.stream()).toList(),
        names.lengths(),
        columns.remark());
  }

  private record Turn(int number, List<Shot> shots) {}

  private static Turn turnOf(Row row, SavedList list, Rules rules, ShipNames names) {
    MatchResult parts = ROW.matcher(textOf(list.fields(row))).results().toList().getFirst();
    String number = parts.group("turn");
    List<Shot> shots =
        BEFORE_A_SHOT
            .splitAsStream(parts.group("shots"))
            .map(shot -> shotOf(shot, row, rules, names))
            .toList();
    long headings = list.headings().matching(".+").size();
    boolean inColumns =
        (headings > 1 && headings == list.fields(row).size())
            || (list.rows().size() > 1 && TWO_COLUMNS.matcher(row.text()).find());
    if (shots.size() > 1 && inColumns) {
      throw row.refusal(
          "has shots side by side, as if of two games; list only the shots at one fleet, below each other");
    } else if (number != null && TURN_INSIDE.matcher(parts.group("shots")).find()) {
      throw row.refusal(
          "has a number that may be a turn or a length; put each turn on a line of its own");
    }
    return new Turn(number == null ? -1 : Integer.parseInt(number), shots);
  }

  private static Shot shotOf(String text, Row row, Rules rules, ShipNames names) {
    Matcher shot = SHOT.matcher(text);
    if (!shot.matches()) {
      String why = "a shot reads like 'E5 miss', 'F6 hit' or 'F7 sunk destroyer', not ";
      String where = " in line " + row.line() + ", " + BadInput.quote(row.text());
      throw new BadInput(why + BadInput.quote(text) + (row.line() > 1 ? where : ""));
    }
    int cell = rules.board().cell(shot.group("cell").toUpperCase(Locale.ROOT));
    String ships = shot.group("ships");
    if (ships == null) {
      return new Shot(cell, Answer.MISS);
    } else if (shot.group("sunk") != null) {
      Stream<String> sunk = Stream.of(ships.split(" and |[+&]", -1));
      return new Shot(cell, new Answer(true, sunk.map(names::shipsNamed).toList()));
    }
    return new Shot(
        cell, ships.isEmpty() ? Answer.HIT : new Answer(true, List.of(), names.shipsNamed(ships)));
  }

  private static String textOf(List<String> fields) {
    return String.join(" ", fields).replaceAll("\\h+", " ").toLowerCase(Locale.ROOT);
  }

  private static Pattern pattern(String regex) {
    String whole = regex.replace("CELL", Board.CELL).replace("GAP", GAP).replace("ANSWER", ANSWER);
    return Pattern.compile(whole, Pattern.CASE_INSENSITIVE);
  }
}
