package fanfold.games.sushigo.advice;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Refuses a position that cannot arise, and says why. */
record PositionCheck(TypedPosition position) {
  void run() {
    Rules rules = position.rules();
    int size = position.handSize();
    require(
        size >= 1 && size <= rules.handSize(),
        "a hand has 1 to %s cards, not %s",
        rules.handSize(),
        size);
    require(
        position.round() >= 1 && position.round() <= rules.rounds(),
        "%s has %s, so there is no round %s",
        rules.name(),
        count(rules.rounds(), "round"),
        position.round());
    require(
        position.scores().size() == rules.players(),
        "%1$s players need %1$s scores, not %2$s",
        rules.players(),
        position.scores().size());
    require(
        position.round() > 1 || position.scores().stream().allMatch(score -> score == 0),
        "nobody has a score in round 1; say which round it is%s",
        rules.uramaki().isPresent() ? ", or give uramaki points as prizes" : "");
    position.prizes().ifPresent(this::checkPrizes);
    for (int seat = 0; seat < rules.players(); seat++) {
      int held = position.hands().get(seat).map(List::size).orElse(size);
      require(
          held == size, "%s hand has %s, but yours has %s", whose(seat), count(held, "card"), size);
      if (position.tables().get(seat).isPresent()) {
        checkTable(position.tables().get(seat).orElseThrow(), seat);
      }
    }
    checkCopies();
  }

  static String whose(int seat) {
    return seat == 0 ? "your" : "rival " + seat + "'s";
  }

  static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Each prize is the next one, or else equals the one before it after a tie. */
  private void checkPrizes(List<List<Integer>> bySeat) {
    Rules rules = position.rules();
    List<Integer> claimed =
        bySeat.stream().flatMap(List::stream).sorted(Comparator.reverseOrder()).toList();
    require(
        claimed.isEmpty() || rules.uramaki().isPresent(),
        "%s has no uramaki, and so no prizes",
        rules.name());
    require(
        bySeat.size() == rules.players(),
        "%1$s players need %1$s prizes, with 0 for none, not %2$s",
        rules.players(),
        bySeat.size());
    List<Integer> prizes =
        rules.uramaki().map(Scoring.Uramaki::prizes).orElse(List.of()).stream()
            .sorted(Comparator.reverseOrder())
            .toList();
    for (int i = 0; i < claimed.size(); i++) {
      require(
          (i < prizes.size() && claimed.get(i).equals(prizes.get(i)))
              || (i > 0 && claimed.get(i).equals(claimed.get(i - 1))),
          "a prize of %s cannot have been claimed: they go in the order %s. Join two of one player with +",
          claimed.get(i),
          prizes.stream().map(String::valueOf).collect(joining(", ")));
    }
  }

  private void checkTable(TypedTable table, int seat) {
    Rules rules = position.rules();
    int turns = position.turn();
    int cards = table.cards().size();
    String situation =
        "with %s in the hand, everyone has had %s in this round, but %s table"
            .formatted(count(position.handSize(), "card"), count(turns, "pick"), whose(seat));
    int others = cards - table.desserts();
    require(others <= turns, "%s has %s besides desserts", situation, count(others, "card"));
    int kept = table.fewestKept(turns);
    require(
        kept <= (position.round() - 1) * rules.handSize(),
        "%s has %s. If some are desserts of earlier rounds, say which round it is",
        situation,
        count(cards, "card"));
    require(
        cards - kept <= turns, "%s has %s after the slash", situation, count(cards - kept, "card"));
    require(
        !History.possible(position, seat).isEmpty(),
        position.prizes().filter(all -> !all.get(seat).isEmpty()).isPresent()
            ? "%s has %s, which does not fit its prize. List all of it but the uramaki that it discarded"
            : "%s has only %s. List all of it, or leave it out",
        situation,
        count(cards - kept, "card"));
    rules.uramaki().ifPresent(rule -> checkUramaki(rule, table, seat));
  }

  private void checkUramaki(Scoring.Uramaki rule, TypedTable table, int seat) {
    int icons =
        table.cards().stream()
            .filter(card -> card.dish() == Dish.URAMAKI)
            .mapToInt(Card::icons)
            .sum();
    int claimed = position.prizes().orElse(List.of()).stream().mapToInt(List::size).sum();
    require(
        icons < rule.goal() || claimed >= rule.prizes().size(),
        "%s uramaki have %s icons, which claims a prize while any is left. Give the prizes, and leave out the uramaki that claimed one",
        whose(seat),
        icons);
  }

  /** A special order can make a table show more copies of a card than there are. */
  private void checkCopies() {
    Rules rules = position.rules();
    int copiers = rules.copiesOf(Card.SPECIAL_ORDER);
    List<Card> inSight = position.inSight();
    for (Card card : rules.cards()) {
      int seen = Collections.frequency(inSight, card);
      require(
          seen <= rules.copiesOf(card) + (card == Card.SPECIAL_ORDER ? 0 : copiers),
          "the deck has only %s of %s, but the hands and tables show %s",
          rules.copiesOf(card),
          card,
          seen);
    }
    int desserts = (int) inSight.stream().filter(Card::isDessert).count();
    require(
        desserts <= rules.dessertsBefore(position.round()) + copiers,
        "by round %s the deck has had only %s, but the hands and tables show %s",
        position.round(),
        count(rules.dessertsBefore(position.round()), "dessert"),
        desserts);
    int kept =
        position.tables().stream()
            .flatMap(Optional::stream)
            .mapToInt(table -> table.fewestKept(position.turn()))
            .sum();
    require(
        kept <= rules.dessertsBefore(position.round() - 1) + copiers,
        "the earlier rounds had only %s, but the tables show %s from them",
        count(rules.dessertsBefore(position.round() - 1), "dessert"),
        kept);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void require(boolean holds, String problem, Object... values) {
    if (!holds) {
      throw new BadInput(problem.formatted(values));
    }
  }
}
