package fanfold.games.sushigo.advice;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Names;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.CardReader;
import fanfold.games.sushigo.rules.Rules;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position as a person describes it. Lists by seat start with the player and go on in passing
 * order. An empty entry is left out. {@link Readings} works out what it may mean.
 *
 * @param round counted from 1
 * @param scores the points from earlier rounds
 * @param prizes the uramaki prizes that each seat has claimed in this round
 */
public record TypedPosition(
    Rules rules,
    int round,
    List<Integer> scores,
    Optional<List<List<Integer>>> prizes,
    List<Optional<List<Card>>> hands,
    List<Optional<TypedTable>> tables) {
  /** Stands for a hand or a table that is not known. */
  public static final String UNKNOWN = "?";

  private static final int MOST_POINTS = 100_000;

  /**
   * Reads what a person typed. Without scores, all are level.
   *
   * @param scores such as {@code 30, 28}
   * @param prizes such as {@code 0, 8+2, 5} or {@code none}, or empty if they are not said
   * @throws BadInput if the position cannot arise
   */
  public static TypedPosition parse(
      Rules rules,
      int round,
      String scores,
      String prizes,
      List<String> hands,
      List<String> tables) {
    TypedPosition position =
        new TypedPosition(
            rules,
            round,
            scores.isBlank() ? Collections.nCopies(rules.players(), 0) : scoresIn(scores),
            prizes.isBlank() ? Optional.empty() : Optional.of(prizesIn(prizes, rules)),
            bySeat(hands, new CardReader(rules, rules.cards())::read, rules, "hands"),
            bySeat(tables, text -> TypedTable.parse(text, rules), rules, "tables"));
    new PositionCheck(position).run();
    return position;
  }

  /** How many cards each hand has. */
  int handSize() {
    return hands.getFirst().orElse(List.of()).size();
  }

  /** How many turns of the round have been played. */
  int turn() {
    return rules.handSize() - handSize();
  }

  /** The cards of all hands and tables. */
  List<Card> inSight() {
    return Stream.concat(
            hands.stream().flatMap(Optional::stream),
            tables.stream().flatMap(Optional::stream).map(TypedTable::cards))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Integer> scoresIn(String text) {
    return Names.listedIn(text).stream()
        .map(each -> (int) Counts.parse("a score", each, -MOST_POINTS, MOST_POINTS))
        .toList();
  }

  private static List<List<Integer>> prizesIn(String text, Rules rules) {
    if (text.strip().matches("(?i)none|0")) {
      return Collections.nCopies(rules.players(), List.of());
    }
    return Names.listedIn(text.replaceAll("\\h*\\+\\h*", "+")).stream()
        .map(
            seat ->
                Stream.of(seat.split("\\+", -1))
                    .map(each -> (int) Counts.parse("a prize", each, 0, MOST_POINTS))
                    .filter(prize -> prize > 0)
                    .toList())
        .toList();
  }

  private static <T> List<Optional<T>> bySeat(
      List<String> texts, Function<String, T> reader, Rules rules, String what) {
    if (texts.size() > rules.players()) {
      throw new BadInput(
          "%s rivals' %s are too many for a game of %s players"
              .formatted(texts.size() - 1, what, rules.players()));
    }
    return IntStream.range(0, rules.players())
        .mapToObj(seat -> seat < texts.size() ? texts.get(seat) : UNKNOWN)
        .map(text -> Optional.of(text).filter(_ -> !text.strip().equals(UNKNOWN)).map(reader))
        .toList();
  }
}
