package fanfold.games.sushigo.rules;

import java.util.Locale;

/**
 * A kind of card. Decks and hands are sorted in this order, so reordering changes seeded results.
 */
public enum Card {
  MAKI_1,
  MAKI_2,
  MAKI_3,
  SASHIMI,
  EGG,
  SALMON,
  SQUID,
  WASABI,
  PUDDING,
  TEMPURA,
  DUMPLING,
  TOFU,
  EEL,
  TEMAKI;

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

  @Override
  public String toString() {
    return word;
  }
}
