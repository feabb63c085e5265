package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The cards in front of one seat at one moment, in the kernel. Counts are computed lazily, from the
 * last count and the picks since, because adding many picks at once needs fewer gates.
 */
final class TableCounts {
  /** A card that was laid, and whether it went on a wasabi. */
  private record Laid(List<Mask> pick, Mask dipped) {}

  /** The count of a card among the first {@code picks} picks. */
  private record Counted(Count count, int picks) {}

  private final Rules rules;
  private final List<Card> kinds;
  private final Map<Card, Count> kept;
  private final List<Laid> laid;
  private final Count emptyWasabi;
  private final Map<Card, Counted> counted = new EnumMap<>(Card.class);
  private final Map<Card, Count> withKept = new EnumMap<>(Card.class);
  private final Map<Dish, Count> icons = new EnumMap<>(Dish.class);

  TableCounts(Rules rules) {
    this(rules, Map.of());
  }

  private TableCounts(Rules rules, Map<Card, Count> kept) {
    this.rules = rules;
    this.kept = kept;
    kinds = rules.cards();
    laid = List.of();
    emptyWasabi = Count.ZERO;
  }

  private TableCounts(TableCounts earlier, List<Laid> laid, Count emptyWasabi) {
    rules = earlier.rules;
    kinds = earlier.kinds;
    kept = earlier.kept;
    counted.putAll(earlier.counted);
    this.laid = laid;
    this.emptyWasabi = emptyWasabi;
  }

  /** Lays a card. A nigiri must go on an empty wasabi if there is one. */
  TableCounts with(List<Mask> pick) {
    return with(laid, pick, of(pick, Card.WASABI));
  }

  /** Lays a card taken with chopsticks. A wasabi goes under a nigiri that was taken with it. */
  TableCounts withSecond(List<Mask> pick) {
    Laid first = laid.getLast();
    Mask under = of(pick, Card.WASABI).and(isNigiri(first.pick()).andNot(first.dipped()));
    List<Laid> earlier = new ArrayList<>(laid);
    earlier.set(laid.size() - 1, new Laid(first.pick(), first.dipped().or(under)));
    return with(earlier, pick, of(pick, Card.WASABI).andNot(under));
  }

  /** The table with some copies of a card removed. */
  TableCounts less(Card card, Count copies) {
    Count before = thisRound(card);
    return withCount(card, before.minus(copies).wrapped().atMost(before.max()));
  }

  /** The table with this round's count of a card replaced. */
  TableCounts withCount(Card card, Count copies) {
    TableCounts table = new TableCounts(this, laid, emptyWasabi);
    table.counted.put(card, new Counted(copies, laid.size()));
    return table;
  }

  TableCounts onlyDesserts() {
    Map<Card, Count> desserts = new EnumMap<>(Card.class);
    kinds.stream().filter(Card::isDessert).forEach(c -> desserts.put(c, count(c)));
    return new TableCounts(rules, desserts);
  }

  /** The copies of a card, with any that were kept from earlier rounds. */
  Count count(Card card) {
    return withKept.computeIfAbsent(
        card,
        _ ->
            Count.sum(
                List.of(thisRound(card), kept.getOrDefault(card, Count.ZERO)),
                rules.copiesOf(card)));
  }

  Count thisRound(Card card) {
    Counted last = counted.getOrDefault(card, new Counted(Count.ZERO, 0));
    List<Count> terms = new ArrayList<>(List.of(last.count()));
    terms.addAll(copiesFrom(last.picks(), card));
    Count count = Count.sum(terms, rules.copiesOf(card));
    counted.put(card, new Counted(count, laid.size()));
    return count;
  }

  Count laidSince(TableCounts earlier, Card card) {
    return Count.sum(copiesFrom(earlier.laid.size(), card));
  }

  /** The copies of a nigiri that lie on wasabi. */
  Count dipped(Card card) {
    return Count.sum(
        laid.stream().map(each -> Count.of(of(each.pick(), card).and(each.dipped()))).toList(),
        Math.min(rules.copiesOf(card), laid.size() / 2));
  }

  Count icons(Dish dish) {
    return icons.computeIfAbsent(
        dish,
        _ ->
            Count.sum(
                dish.cards().stream().flatMap(c -> count(c).times(c.icons()).stream()).toList()));
  }

  /** How many of this round's cards there are of each colour. */
  List<Count> colourGroups() {
    Map<Dish, List<Count>> groups = new EnumMap<>(Dish.class);
    for (Card card : kinds) {
      groups.computeIfAbsent(card.dish().colour(), _ -> new ArrayList<>()).add(thisRound(card));
    }
    return groups.values().stream().map(group -> Count.sum(group, laid.size())).toList();
  }

  Count desserts() {
    return Count.sum(kinds.stream().filter(Card::isDessert).map(this::count).toList());
  }

  Mask hasEmptyWasabi() {
    return emptyWasabi.isPositive();
  }

  private TableCounts with(List<Laid> earlier, List<Mask> pick, Mask freshWasabi) {
    Mask dipped = isNigiri(pick).and(hasEmptyWasabi());
    List<Laid> all = new ArrayList<>(earlier);
    all.add(new Laid(pick, dipped));
    int most = Math.min(all.size(), rules.copiesOf(Card.WASABI));
    return new TableCounts(this, all, emptyWasabi.upOrDown(freshWasabi, dipped, most));
  }

  private List<Count> copiesFrom(int firstPick, Card card) {
    return laid.stream().skip(firstPick).map(each -> Count.of(of(each.pick(), card))).toList();
  }

  private Mask isNigiri(List<Mask> pick) {
    return Mask.anyOf(Dish.NIGIRI.cards().stream().map(card -> of(pick, card)).toList());
  }

  private Mask of(List<Mask> pick, Card card) {
    return rules.has(card) ? pick.get(kinds.indexOf(card)) : Mask.NEVER;
  }
}
