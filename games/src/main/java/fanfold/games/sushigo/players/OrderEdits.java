package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Situation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Adds up what each single edit of a strict order would gain, from choices in which the value of
 * every card on offer is known. An edit puts one of the {@linkplain Rules#entries entries} at a
 * <em>place</em>: before the order's entry of that index, at its end, or, one further, nowhere.
 */
public final class OrderEdits {
  /** A card on offer. */
  public static final class Option {
    public final Card card;

    /** What the seat gets by taking it. The caller finds that out. */
    public int value;

    private final boolean[] fitting;
    private int gain;

    /** How many lines of the order fit it and overrule its plain rank. */
    private int overruling;

    private int bestLine = NONE;
    private int nextLine = NONE;

    private Option(Card card, int entries) {
      this.card = card;
      fitting = new boolean[entries];
    }
  }

  private static final int NONE = -1;

  private final List<Entry> entries;
  private final Situation[] situations;
  private final SituationTests tests;
  private final int[] plainEntries = new int[Card.KINDS];
  private final int[][] lines = new int[Card.KINDS][];
  private final boolean[] groups;
  private final boolean[] overrules;
  private final boolean[] inOrder;
  private final int[] listed;
  private final int places;
  private final long[] sums;

  /** Each entry's tier. Those of the order are odd, which leaves room for an edit between them. */
  private final int[] tiers;

  public OrderEdits(Order order, Rules rules) {
    entries = rules.entries();
    situations = entries.stream().map(Entry::situation).toArray(Situation[]::new);
    tests = new SituationTests(rules);
    listed = order.entries().stream().mapToInt(entries::indexOf).toArray();
    places = placesIn(order);
    sums = new long[entries.size() * places];
    tiers = new int[entries.size()];
    groups = new boolean[entries.size()];
    Arrays.fill(tiers, NONE);
    IntStream.range(0, listed.length).forEach(index -> tiers[listed[index]] = 2 * index + 1);
    overrules = new boolean[entries.size()];
    inOrder = new boolean[entries.size()];
    for (int entry = 0; entry < groups.length; entry++) {
      groups[entry] = entries.get(entry).isGroup();
      overrules[entry] = !entries.get(entry).situation().onlyRaises();
      inOrder[entry] = tiers[entry] != NONE;
    }
    for (Card card : rules.cards()) {
      // A card's plain entry comes before its others.
      int[] own =
          IntStream.range(0, entries.size())
              .filter(entry -> entries.get(entry).cards().contains(card))
              .toArray();
      plainEntries[card.index()] = own[0];
      lines[card.index()] = Arrays.copyOfRange(own, 1, own.length);
    }
  }

  /** How many places an entry can go to, nowhere included. */
  public static int placesIn(Order order) {
    return order.entries().size() + 2;
  }

  /** The gains so far, entry by entry and place by place. */
  public long[] sums() {
    return sums.clone();
  }

  /** Notes which entries fit each kind on offer. No order ranks the back of a card. */
  public Option[] optionsOf(long kinds, Position position, int seat) {
    return Card.listOf(kinds & ~Card.TURNED_OVER.bit()).stream()
        .map(card -> optionOf(card, position, seat))
        .toArray(Option[]::new);
  }

  /** Credits every edit with the difference that it makes to this choice. */
  public void credit(Option[] options) {
    if (Arrays.stream(options).allMatch(option -> option.value == options[0].value)) {
      return;
    }
    BitSet concerned = new BitSet();
    for (Option option : options) {
      concerned.set(plainEntries[option.card.index()]);
      for (int entry : lines[option.card.index()]) {
        if (option.fitting[entry]) {
          concerned.set(entry);
        }
      }
    }
    int before = choose(options, NONE).value;
    for (int entry = concerned.nextSetBit(0); entry >= 0; entry = concerned.nextSetBit(entry + 1)) {
      int tier = tiers[entry];
      creditPlaces(options, entry, before);
      tiers[entry] = NONE;
      sums[(entry + 1) * places - 1] += choose(options, entry).value - before;
      tiers[entry] = tier;
    }
  }

  /**
   * Credits an entry at each place in the order. As the entry moves down, a card that stops being
   * chosen is never chosen again. So the places at which one card is chosen form a range, whose end
   * is found by bisection.
   */
  private void creditPlaces(Option[] options, int entry, int before) {
    int last = places - 2;
    Option atLast = chooseWith(options, entry, last);
    for (int place = 0; place <= last; ) {
      Option chosen = chooseWith(options, entry, place);
      int end = last + 1;
      for (int known = place; chosen != atLast && end - known > 1; ) {
        int middle = (known + end) / 2;
        if (chooseWith(options, entry, middle) == chosen) {
          known = middle;
        } else {
          end = middle;
        }
      }
      for (; place < end; place++) {
        sums[entry * places + place] += chosen.value - before;
      }
    }
  }

  private Option chooseWith(Option[] options, int entry, int place) {
    tiers[entry] = 2 * place;
    return choose(options, entry);
  }

  private Option optionOf(Card card, Position position, int seat) {
    Option option = new Option(card, entries.size());
    option.gain = tests.gain(card, position, seat);
    for (int entry : lines[card.index()]) {
      option.fitting[entry] = tests.holds(situations[entry], card, position, seat);
    }
    for (int index = listed.length - 1; index >= 0; index--) {
      if (option.fitting[listed[index]]) {
        option.nextLine = option.bestLine;
        option.bestLine = listed[index];
        option.overruling += overrules[listed[index]] ? 1 : 0;
      }
    }
    return option;
  }

  private Option choose(Option[] options, int edited) {
    Option best = options[0];
    long bestRank = Long.MAX_VALUE;
    for (Option option : options) {
      long rank = rankOf(option, edited);
      best = rank < bestRank ? option : best;
      bestRank = Math.min(rank, bestRank);
    }
    return best;
  }

  private long rankOf(Option option, int edited) {
    int line = option.bestLine == edited ? option.nextLine : option.bestLine;
    int overruling = option.overruling;
    if (edited != NONE && option.fitting[edited]) {
      boolean placed = tiers[edited] != NONE;
      line = placed && (line == NONE || tiers[edited] < tiers[line]) ? edited : line;
      overruling += overrules[edited] ? Boolean.compare(placed, inOrder[edited]) : 0;
    }
    int plain = tiers[plainEntries[option.card.index()]];
    if (line == NONE || (overruling == 0 && plain < tiers[line])) {
      return OrderPlayer.rankOfTier(plain);
    }
    return groups[line]
        ? OrderPlayer.rankInGroup(tiers[line], option.gain, plain)
        : OrderPlayer.rankOfTier(tiers[line]);
  }
}
