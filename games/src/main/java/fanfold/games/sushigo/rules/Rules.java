package fanfold.games.sushigo.rules;

import fanfold.core.text.Fingerprint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A rule set resolved for one number of players. A tie goes to the player with more dessert cards.
 *
 * @param source the name or the YAML text from which these rules can be read again
 * @param copies the number of copies of each card in the deck, never 0
 * @param dessertsAdded how many desserts join the reshuffled deck before each round. It is empty if
 *     all rounds are dealt from one pile, which then holds all desserts from the start.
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

  /** When a player who uses chopsticks chooses the second card. */
  public enum Chopsticks {
    BEFORE_REVEAL,
    AFTER_REVEAL,
    /** Nobody uses chopsticks. */
    IDLE
  }

  public Rules {
    copies = Collections.unmodifiableMap(new EnumMap<>(copies));
  }

  public Rules withIdleChopsticks() {
    return new Rules(
        name, source, players, handSize, rounds, copies, dessertsAdded, scoring, Chopsticks.IDLE);
  }

  /** The same rules under another name. */
  public Rules called(String other) {
    return new Rules(
        other, source, players, handSize, rounds, copies, dessertsAdded, scoring, chopsticks);
  }

  /** A hash of how the game is played, whatever its name and however its file is written. */
  public String fingerprint() {
    List<String> rules = scoring.stream().map(Scoring::toString).sorted().toList();
    return Fingerprint.of(
        List.of(players, handSize, rounds, copies, dessertsAdded, rules, chopsticks).toString());
  }

  /** The turns of a whole game. */
  public int turns() {
    return rounds * handSize;
  }

  public boolean reshuffles() {
    return !dessertsAdded.isEmpty();
  }

  /** The most desserts that can have been dealt before a round, which is counted from 0. */
  public int dessertsBefore(int round) {
    return reshuffles()
        ? dessertsAdded.stream().limit(round).mapToInt(Integer::intValue).sum()
        : Math.min(round, 1) * (int) deck().stream().filter(Card::isDessert).count();
  }

  /** The kinds of card that a table can show: those of the deck, and the back of a card. */
  public List<Card> faces() {
    return has(Card.TAKEOUT_BOX)
        ? Stream.concat(cards().stream(), Stream.of(Card.TURNED_OVER)).toList()
        : cards();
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

  /**
   * The scoring rules for the end of the game if {@code desserts}, and otherwise those for each
   * round.
   */
  public List<Scoring> scoring(boolean desserts) {
    return scoring.stream().filter(rule -> rule.dish().isDessert() == desserts).toList();
  }

  /** The rules of the cards that are collected in {@linkplain Scoring.ByCount#isSet sets}. */
  public List<Scoring.ByCount> sets() {
    return scoring.stream()
        .<Scoring.ByCount>mapMulti(
            (each, sets) -> {
              if (each instanceof Scoring.ByCount rule && rule.isSet() && has(rule.card())) {
                sets.accept(rule);
              }
            })
        .toList();
  }

  public Optional<Scoring.Uramaki> uramaki() {
    return scoring.stream()
        .filter(Scoring.Uramaki.class::isInstance)
        .map(Scoring.Uramaki.class::cast)
        .findAny();
  }

  /** The entries that every order must list. */
  public List<Entry> plainEntries() {
    return cards().stream().map(this::entryOf).distinct().toList();
  }

  /**
   * All entries that an order may list: each plain entry, followed by its situational entries, and
   * then the groups.
   */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Entry plain : plainEntries()) {
      entries.add(plain);
      Situations.of(plain.dish(), this).forEach(situation -> entries.add(plain.in(situation)));
    }
    entries.addAll(Groups.of(this));
    return entries;
  }

  /** The plain entries, and those with a {@linkplain Situation#isBasic basic} situation. */
  public List<Entry> basicEntries() {
    return entries().stream().filter(Entry::isBasic).toList();
  }

  /**
   * Groups of entries that differ only in value, such as squid, salmon and egg, each best first.
   */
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

  /**
   * The entries that a search ranks: the basic ones if {@code situational}, and else the plain
   * ones.
   */
  public List<Entry> rankedEntries(boolean situational) {
    return situational ? basicEntries() : plainEntries();
  }
}
