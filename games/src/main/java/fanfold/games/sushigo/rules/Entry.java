package fanfold.games.sushigo.rules;

import java.util.List;

/**
 * One item of an order: a card, optionally restricted to a situation. An entry without that
 * restriction is called <em>plain</em>. A <em>group</em> is a situation for several cards that have
 * plain entries of their own.
 *
 * @param cards a single card, all those of a dish that {@linkplain Dish#ranksAsOne ranks as one},
 *     or a group's
 * @param group how a sheet speaks of a group's cards, such as {@code any maki}. It is empty for any
 *     other entry.
 */
public record Entry(List<Card> cards, Situation situation, String group) {
  Entry(List<Card> cards, Situation situation) {
    this(cards, situation, "");
  }

  /** The dish of its first card. */
  public Dish dish() {
    return cards.getFirst().dish();
  }

  public boolean isPlain() {
    return situation == Situation.Simple.ANY;
  }

  public boolean isGroup() {
    return !group.isEmpty();
  }

  /** Whether the kernel can play by it. */
  public boolean isBasic() {
    return situation.isBasic() && !isGroup();
  }

  /** Whether the two are for the same cards, and one of them always fits. */
  public boolean isOppositeOf(Entry other) {
    return cards.equals(other.cards)
        && situation instanceof Situation.OfDish own
        && own.isOppositeOf(other.situation);
  }

  public Entry plain() {
    return in(Situation.Simple.ANY);
  }

  Entry in(Situation other) {
    return new Entry(cards, other);
  }

  /** The entry in words, such as {@code sashimi, if it is your third}. */
  public String sentence() {
    return (isGroup() ? group : cardNames().getFirst()) + (isPlain() ? "" : ", if " + clause());
  }

  /** The names that users may type for it, the canonical one first. */
  List<String> names() {
    if (isPlain()) {
      return cardNames();
    }
    return cardNames().stream()
        .<String>mapMulti(
            (card, names) -> {
              names.accept(card + "-if-" + situation.suffix());
              names.accept(card + " if " + clause());
              if (situation == Situation.Simple.ON_WASABI) {
                names.accept(card + " on wasabi");
              }
            })
        .toList();
  }

  private String clause() {
    return situation.clause(dish());
  }

  private List<String> cardNames() {
    if (!isGroup()) {
      return cards.size() == 1 ? cards.getFirst().names() : dish().names();
    }
    return cards.stream().allMatch(card -> card.dish() == dish())
        ? List.of(dish().toString(), group)
        : List.of("any", "any card", group);
  }

  /** The canonical name, such as {@code sashimi-if-third}. It needs no quotes in a shell. */
  @Override
  public String toString() {
    return cardNames().getFirst() + (isPlain() ? "" : "-if-" + situation.suffix());
  }
}
