package fanfold.games.sushigo.advice;

import fanfold.core.BadInput;
import fanfold.games.sushigo.engine.View;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A typed position with one history for each known table.
 *
 * @param prizes by seat
 * @param scoresHoldPrizes whether the person has counted the prizes into the scores
 */
record Reading(
    TypedPosition typed,
    Map<Integer, History> histories,
    List<List<Integer>> prizes,
    boolean scoresHoldPrizes) {
  VisiblePosition position() {
    Rules rules = typed.rules();
    List<Card> unseen = rules.deck();
    List<List<Card>> hands =
        typed.hands().stream()
            .map(hand -> hand.orElse(List.of()).stream().sorted().toList())
            .toList();
    hands.forEach(hand -> hand.forEach(unseen::remove));
    Table[] tables = Table.forSeats(rules.players());
    for (int seat = 0; seat < tables.length; seat++) {
      prizes.get(seat).forEach(tables[seat]::claimUramaki);
      int counted = scoresHoldPrizes ? tables[seat].uramakiPoints() : 0;
      tables[seat].addScore(typed.scores().get(seat) - counted);
    }
    List<Card> unlisted = rules.deck();
    typed.inSight().forEach(unlisted::remove);
    unlisted.removeIf(card -> card.isDessert() || !card.staysOnTable());
    histories.forEach((seat, history) -> lay(seat, history, tables[seat], unseen, unlisted));
    List<Card> discarded = new ArrayList<>();
    histories.values().forEach(history -> discarded.addAll(discard(history, unseen)));
    View view =
        new View(
            typed.round() - 1,
            hands,
            Stream.of(tables).map(Table::view).toList(),
            List.copyOf(unseen),
            rules.reshuffles() ? discarded.stream().sorted().toList() : List.of());
    List<Integer> leftOut =
        IntStream.range(0, tables.length)
            .filter(seat -> !histories.containsKey(seat))
            .boxed()
            .toList();
    return new VisiblePosition(rules, view, new Omissions(true, leftOut, typed.prizes().isEmpty()));
  }

  /** A card's back is taken to hide one of the unlisted cards. */
  private void lay(int seat, History history, Table table, List<Card> unseen, List<Card> unlisted) {
    TypedTable listed = typed.tables().get(seat).orElseThrow();
    for (Card dessert : listed.firstDesserts(history.kept())) {
      table.keep(dessert);
      takePrinted(dessert, unseen);
    }
    for (Card face : listed.besidesFirstDesserts(history.kept())) {
      Card card = face == Card.TURNED_OVER ? takeCommonest(unlisted, unlisted).orElse(face) : face;
      table.lay(takePrinted(card, unseen), face);
    }
  }

  /**
   * Takes a card from the unseen ones. If no copy is left, it must be a special order that copies
   * that card.
   */
  private static Card takePrinted(Card card, List<Card> unseen) {
    Card printed = unseen.contains(card) ? card : Card.SPECIAL_ORDER;
    if (!unseen.remove(printed)) {
      throw new BadInput("the hands and tables show more cards than the deck has, such as " + card);
    }
    return printed;
  }

  /** The discards are not listed, so they are taken from the kinds that they could be. */
  private static List<Card> discard(History history, List<Card> unseen) {
    List<Card> kinds = history.claims() > 0 ? Dish.URAMAKI.cards().reversed() : History.DISCARDED;
    return Stream.generate(() -> takeCommonest(kinds, unseen))
        .limit(history.discards())
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Card> takeCommonest(List<Card> kinds, List<Card> unseen) {
    Optional<Card> taken =
        kinds.stream()
            .filter(unseen::contains)
            .max(Comparator.comparingInt(card -> Collections.frequency(unseen, card)));
    taken.ifPresent(unseen::remove);
    return taken;
  }
}
