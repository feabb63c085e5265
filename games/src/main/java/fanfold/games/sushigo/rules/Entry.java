package fanfold.games.sushigo.rules;

import java.util.List;

/**
 * One item of an order: a card, optionally restricted to a situation. An entry without that
 * restriction is called <em>plain</em>.
 *
 * @param cards a single card, or all those of a dish that {@linkplain Dish#ranksAsOne ranks as one}
 */
public record Entry(List<Card> cards, Situation situation) {
  public Dish dish() {
    return cards.getFirst().dish();
  }

  public boolean isPlain() {
    return situation == Situation.Simple.ANY;
  }

  public Entry plain() {
    return in(Situation.Simple.ANY);
  }

  Entry in(Situation other) {
    return new Entry(cards, other);
  }

  /** The entry in words, such as {@code sashimi, if it is your third}. */
  public String sentence() {
    return cardNames().getFirst() + (isPlain() ? "" : ", if " + clause());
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
    return cards.size() == 1 ? cards.getFirst().names() : dish().names();
  }

  /** The canonical name, such as {@code sashimi-if-third}. It needs no quotes in a shell. */
  @Override
  public String toString() {
    return cardNames().getFirst() + (isPlain() ? "" : "-if-" + situation.suffix());
  }
}
