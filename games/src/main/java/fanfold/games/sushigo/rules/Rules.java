package fanfold.games.sushigo.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A rule set for one size of table. Equal totals go to whoever has more dessert cards.
 *
 * @param source the name or the YAML text from which these rules can be read again
 * @param copies how many there are of each card that there is any of
 * @param dessertsAdded how many desserts join the deck before each round, when it is reshuffled.
 *     Empty if all rounds are dealt from one pile, which then holds the desserts from the start.
 */
public record Rules(
    String name,
    String source,
    int players,
    int handSize,
    int rounds,
    Map<Card, Integer> copies,
    List<Integer> dessertsAdded,
    List<Scoring> scoring,
    Chopsticks chopsticks) {
  public static final int MAX_PLAYERS = 8;
  public static final int MAX_ROUNDS = 9;
  public static final int MAX_HAND_SIZE = 15;

  /** When the second card is chosen. */
  public enum Chopsticks {
    BEFORE_REVEAL,
    AFTER_REVEAL,
    /** Nobody uses them. */
    IDLE
  }

  public Rules {
    copies = Collections.unmodifiableMap(new EnumMap<>(copies));
  }

  public Rules withIdleChopsticks() {
    return new Rules(
        name, source, players, handSize, rounds, copies, dessertsAdded, scoring, Chopsticks.IDLE);
  }

  public boolean reshuffles() {
    return !dessertsAdded.isEmpty();
  }

  /** The kinds of card in the deck, sorted. */
  public List<Card> cards() {
    return List.copyOf(copies.keySet());
  }

  /** Every card, sorted. */
  public List<Card> deck() {
    List<Card> deck = new ArrayList<>();
    copies.forEach((card, count) -> deck.addAll(Collections.nCopies(count, card)));
    return deck;
  }

  public int copiesOf(Card card) {
    return copies.getOrDefault(card, 0);
  }

  public boolean has(Card card) {
    return copies.containsKey(card);
  }

  public boolean usesChopsticks() {
    return has(Card.CHOPSTICKS) && chopsticks != Chopsticks.IDLE;
  }

  /** The rules that apply after each round, or else those that apply when the game ends. */
  public List<Scoring> scoring(boolean desserts) {
    return scoring.stream().filter(rule -> rule.dish().isDessert() == desserts).toList();
  }

  /** What every order ranks. */
  public List<Entry> plainEntries() {
    return cards().stream().map(this::entryOf).distinct().toList();
  }

  /** What a situational order ranks: each plain entry, and then the same in each situation. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Entry plain : plainEntries()) {
      entries.add(plain);
      Situations.of(plain.dish(), this).forEach(situation -> entries.add(plain.in(situation)));
    }
    return entries;
  }

  /** Entries that differ only in how much they are worth, each group best first. */
  public List<List<Entry>> dominance() {
    List<List<Entry>> groups = new ArrayList<>();
    for (Scoring rule : scoring) {
      List<Card> cards = new ArrayList<>(rule.dish().cards().stream().filter(this::has).toList());
      if (cards.size() > 1 && !rule.dish().ranksAsOne()) {
        cards.sort(
            rule instanceof Scoring.Nigiri nigiri
                ? Comparator.comparingInt(nigiri::pointsFor)
                : Comparator.comparingInt(Card::icons));
        List<Entry> plain = cards.reversed().stream().map(this::entryOf).toList();
        groups.add(plain);
        for (Situation situation : Situations.of(rule.dish(), this)) {
          groups.add(plain.stream().map(entry -> entry.in(situation)).toList());
        }
      }
    }
    return groups;
  }

  private Entry entryOf(Card card) {
    return new Entry(
        card.dish().ranksAsOne() ? card.dish().cards() : List.of(card), Situation.Simple.ANY);
  }
}
