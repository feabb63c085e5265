package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simplified order, and how it played beside the full one on unseen deals. */
record CheatSheet(Rules rules, Order full, Order order, List<Showing> showings) {
  /**
   * The games against one opponent.
   *
   * @param cost the full order's win share less the sheet's
   */
  record Showing(String opponent, long games, Estimate sheet, Estimate full, Estimate cost) {}

  private record Proviso(String entry, String sentence, int tier) {}

  private record Json(
      List<String> order,
      List<List<String>> tiers,
      List<Proviso> exceptions,
      List<Showing> against) {}

  private static final double SHARE_TO_SIMPLIFY = 0.9;
  // The slow opponents get a share of the time that the budget takes, and so far fewer games.
  private static final double TIME_FOR_GREEDY = 0.5;
  private static final double TIME_FOR_LOOKAHEAD = 1.5;

  private static final Map<Card, String> ACTIONS =
      Map.of(
          Card.CHOPSTICKS, "Use chopsticks when the hand's second-best card ranks above them.",
          Card.SPOON, "Use a spoon at once, and ask for your best-ranked card.",
          Card.MENU, "From a menu, take the best-ranked card.",
          Card.SPECIAL_ORDER, "With a special order, copy your best-ranked card.",
          Card.TAKEOUT_BOX,
              "With a takeout box, turn over what now scores less than its back, but no dessert.");

  /** Simplifies an order for a match and measures the outcome, in exactly so many games. */
  static CheatSheet of(Order full, Match match, Games games, long budget) {
    long end = games.played() + budget;
    games.announce("simplifying the order into a cheat sheet");
    Order sheet = Simplifier.simplify(full, games, match, (long) (budget * SHARE_TO_SIMPLIFY));

    double seconds = budget * Effort.secondsPerGame(match, full.isSituational());
    List<Match> tables =
        Stream.concat(
                Stream.of(Strategy.Named.LOOKAHEAD, Strategy.Named.GREEDY).map(match::against),
                Stream.of(match, match.against(Strategy.Named.RANDOM)))
            .distinct()
            .toList();
    List<Showing> showings = new ArrayList<>();
    for (Match table : tables) {
      long evenShare = (end - games.played()) / (tables.size() - showings.size());
      double time = seconds * (showings.isEmpty() ? TIME_FOR_LOOKAHEAD : TIME_FOR_GREEDY);
      long affordable = showings.size() < 2 ? Effort.gamesIn(time, table, true) : evenShare;
      showings.addFirst(show(sheet, full, table, games, Math.clamp(affordable, 4, evenShare) / 2));
    }
    if (games.played() < end) {
      games.compare(tables.getLast(), List.of(sheet), end - games.played());
    }
    return new CheatSheet(match.rules(), full, sheet, List.copyOf(showings));
  }

  private static Showing show(Order sheet, Order full, Match table, Games games, long each) {
    String opponent = TableOptions.opponentsOf(table);
    games.announce("playing the cheat sheet against " + opponent);
    List<Tally> tallies = games.compare(table, List.of(sheet, full), each);
    return new Showing(
        opponent,
        each,
        Result.WIN_SHARE.level(tallies.getFirst()),
        Result.WIN_SHARE.level(tallies.getLast()),
        Result.WIN_SHARE.difference(tallies.getLast()));
  }

  void addTo(Report report) {
    List<List<String>> tiers =
        order.tiers().stream()
            .map(tier -> tier.stream().filter(Entry::isPlain).map(Entry::toString).toList())
            .toList();
    List<Proviso> exceptions =
        Simplifier.exceptionsOf(order).stream()
            .map(e -> new Proviso(e.toString(), e.sentence(), 1 + order.ranks().applyAsInt(e)))
            .toList();
    report
        .add(card(tiers, exceptions))
        .add(
            new Section.Table(
                List.of(
                    "against",
                    "games",
                    "sheet",
                    "95% interval",
                    "full order",
                    "the sheet's cost in points"),
                showings.stream().map(CheatSheet::row).toList()))
        .say("The sheet as an order:\n" + order)
        .put("sheet", new Json(order.words(), tiers, exceptions, showings))
        .attach("order.txt", String.join("\n", full.words()) + "\n")
        .attach("sheet.txt", String.join("\n", order.words()) + "\n");
  }

  private Section card(List<List<String>> tiers, List<Proviso> exceptions) {
    List<Section> parts = new ArrayList<>();
    parts.add(
        new Section.Table(
            List.of("tier", "take any card of the best tier in your hand"),
            IntStream.range(0, tiers.size())
                .mapToObj(i -> List.of(Integer.toString(i + 1), listOf(tiers.get(i))))
                .toList()));
    if (!exceptions.isEmpty()) {
      parts.add(
          new Section.Table(
              List.of("tier", "exception"),
              exceptions.stream().map(e -> List.of("" + e.tier(), e.sentence())).toList()));
    }
    String actions =
        rules.cards().stream()
            .filter(card -> card != Card.CHOPSTICKS || rules.usesChopsticks())
            .map(ACTIONS::get)
            .filter(Objects::nonNull)
            .collect(joining("\n"));
    if (rules.usesChopsticks() && rules.has(Card.WASABI)) {
      actions += "\nOf a wasabi and a nigiri taken together, lay the wasabi first.";
    }
    if (!actions.isEmpty()) {
      parts.add(new Section.Text(actions));
    }
    return new Section.Card("Cheat sheet for " + RulesOptions.title(rules), parts);
  }

  private static String listOf(List<String> cards) {
    return cards.isEmpty() ? "(exceptions only)" : String.join(", ", cards);
  }

  private static List<String> row(Showing showing) {
    return List.of(
        showing.opponent(),
        Format.count(showing.games()),
        Format.percent(showing.sheet()),
        Format.percentInterval(showing.sheet()),
        Format.percent(showing.full()),
        Format.points(showing.cost()));
  }
}
