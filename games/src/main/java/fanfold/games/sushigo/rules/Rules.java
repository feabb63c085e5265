package fanfold.games.sushigo.rules;

import static fanfold.games.sushigo.rules.Card.DUMPLING;
import static fanfold.games.sushigo.rules.Card.EEL;
import static fanfold.games.sushigo.rules.Card.EGG;
import static fanfold.games.sushigo.rules.Card.MAKI_1;
import static fanfold.games.sushigo.rules.Card.MAKI_2;
import static fanfold.games.sushigo.rules.Card.MAKI_3;
import static fanfold.games.sushigo.rules.Card.PUDDING;
import static fanfold.games.sushigo.rules.Card.SALMON;
import static fanfold.games.sushigo.rules.Card.SASHIMI;
import static fanfold.games.sushigo.rules.Card.SQUID;
import static fanfold.games.sushigo.rules.Card.TEMAKI;
import static fanfold.games.sushigo.rules.Card.TEMPURA;
import static fanfold.games.sushigo.rules.Card.TOFU;

import fanfold.core.BadInput;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A rule set for one size of table.
 *
 * @param deck every card in it, sorted
 * @param tieBreak equal totals go to whoever has more of this card
 */
public record Rules(
    String name, int players, int handSize, List<Card> deck, List<Scoring> scoring, Card tieBreak) {

  /** The quick two-player game: five each of fourteen Party cards, one round. */
  public static final Rules FOURTEEN =
      new Rules(
          "fourteen",
          2,
          10,
          Arrays.stream(Card.values()).flatMap(c -> Collections.nCopies(5, c).stream()).toList(),
          List.of(
              new Scoring.Nigiri(Map.of(EGG, 1, SALMON, 2, SQUID, 3), 3),
              new Scoring.Places("maki", Map.of(MAKI_1, 1, MAKI_2, 2, MAKI_3, 3), List.of(6, 3)),
              new Scoring.Most(TEMAKI, 4),
              new Scoring.ByCount(TEMPURA, List.of(0, 0, 5, 5, 10)),
              new Scoring.ByCount(SASHIMI, List.of(0, 0, 0, 10)),
              new Scoring.ByCount(DUMPLING, List.of(0, 1, 3, 6, 10, 15)),
              new Scoring.ByCount(TOFU, List.of(0, 2, 6, 0)),
              new Scoring.ByCount(EEL, List.of(0, -3, 2, 7)),
              new Scoring.Most(PUDDING, 6)),
          PUDDING);

  public static Rules named(String name, int players) {
    if (!name.equalsIgnoreCase(FOURTEEN.name)) {
      throw BadInput.unknown("rule set", name, List.of(FOURTEEN.name));
    }
    if (players != FOURTEEN.players) {
      throw new BadInput("fourteen is a game for 2 players, not " + players);
    }
    return FOURTEEN;
  }

  /** The kinds of card in the deck, sorted. */
  public List<Card> cards() {
    return deck.stream().distinct().toList();
  }

  public int copiesOf(Card card) {
    return Collections.frequency(deck, card);
  }

  /** Cards that differ only in how much they are worth, each group best first. */
  public List<List<Card>> dominance() {
    return List.of(List.of(MAKI_3, MAKI_2, MAKI_1), List.of(SQUID, SALMON, EGG));
  }
}
