package fanfold.games.sushigo.learning;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.text.SavedText;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.NameIndex;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The weights of the {@code regular} player: one row of whole numbers for each card. As text, a row
 * is a line with the card's name and its numbers between commas, with each 0 left out. A line that
 * starts with # is a comment.
 *
 * <p>Instances are immutable and thread-safe.
 */
public final class Weights {
  /** How many weights a card has. */
  public static final int ROW = Features.ROW;

  /** A weight of this size makes a card e times as likely while the player learns. */
  public static final int UNIT = 32;

  /**
   * Every weight of chopsticks under rules that leave them idle, so that they rank last. The
   * shipped weights were learnt with chopsticks in use.
   */
  private static final int WORTHLESS = -3 * UNIT;

  private static final int LARGEST = 1_000_000;
  private static final Map<String, Weights> SHIPPED = new ConcurrentHashMap<>();

  private final Map<Card, int[]> rows;

  private Weights(Map<Card, int[]> rows) {
    this.rows = rows;
  }

  /** From the rows of the rules' cards, one after another. */
  public static Weights of(Rules rules, int[] flat) {
    Map<Card, int[]> rows = new EnumMap<>(Card.class);
    List<Card> cards = rules.faces();
    for (int i = 0; i < cards.size(); i++) {
      rows.put(cards.get(i), Arrays.copyOfRange(flat, i * ROW, (i + 1) * ROW));
    }
    return new Weights(rows);
  }

  /**
   * Reads what {@link #toString} wrote.
   *
   * @throws BadInput if it is anything else
   */
  public static Weights parse(String text) {
    Map<Card, int[]> rows = new EnumMap<>(Card.class);
    NameIndex<Card> cards = new NameIndex<>("card", List.of(Card.values()), Card::names);
    for (String line : text.lines().filter(each -> !each.matches("\\W*+|\"?#.*")).toList()) {
      String[] cells = line.strip().split(",", -1);
      if (cells.length != ROW + 1) {
        throw new BadInput("these are not weights that `sushi train` wrote");
      }
      rows.put(cards.get(cells[0]), Stream.of(cells).skip(1).mapToInt(Weights::weightOf).toArray());
    }
    return new Weights(rows);
  }

  /** The cards that have a row. */
  public Set<Card> cards() {
    return Collections.unmodifiableSet(rows.keySet());
  }

  /** Reads one weight. An empty text is 0. */
  public static int weightOf(String text) {
    return text.isEmpty() ? 0 : (int) Counts.parse("a weight", text, -LARGEST, LARGEST);
  }

  /** Whether Fanfold ships weights that were trained for exactly these rules. */
  public static boolean shipFor(Rules rules) {
    return RuleSet.builtIn().stream().anyMatch(set -> set.source().equals(rules.source()));
  }

  /**
   * The shipped weights for these rules. Other rules get each card's row from a named rule set that
   * has the card.
   */
  public static Weights nearest(Rules rules) {
    Map<Card, int[]> rows = new EnumMap<>(Card.class);
    if (rules.chopsticks() == Rules.Chopsticks.IDLE) {
      rows.put(Card.CHOPSTICKS, IntStream.generate(() -> WORTHLESS).limit(ROW).toArray());
    }
    if (shipFor(rules)) {
      shipped(rules.source(), rules.players()).rows.forEach(rows::putIfAbsent);
    } else {
      // The rule set for two players only is the least like any other, so it comes last.
      RuleSet.builtIn().stream()
          .sorted(Comparator.comparing(set -> set.seats().most() == 2))
          .forEach(
              set ->
                  shipped(
                          set.source(),
                          Math.clamp(rules.players(), set.seats().fewest(), set.seats().most()))
                      .rows
                      .forEach(rows::putIfAbsent));
    }
    return new Weights(rows);
  }

  /** The rows of the rules' cards, one after another. A card without a row gets zeros. */
  public int[] flatFor(Rules rules) {
    return rules.faces().stream()
        .flatMapToInt(card -> Arrays.stream(rows.getOrDefault(card, new int[ROW])))
        .toArray();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    rows.forEach(
        (card, row) -> {
          text.append(card);
          for (int weight : row) {
            text.append(',').append(weight == 0 ? "" : Integer.toString(weight));
          }
          text.append('\n');
        });
    return text.toString();
  }

  /** A Party menu has weights for two players, and those for four serve every larger table. */
  private static Weights shipped(String ruleSet, int players) {
    String name =
        ruleSet.replace(':', '-')
            + "-"
            + (ruleSet.contains(":") && players > 2 ? 4 : players)
            + ".csv";
    return SHIPPED.computeIfAbsent(name, _ -> parse(SavedText.ofResource(Weights.class, name)));
  }
}
