package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.toCollection;

import fanfold.client.analysis.sushi.CheatSheet;
import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Shows a cheat sheet, and how it played beside the full order. */
final class CheatSheetReport {

  private record ExceptionRow(String entry, String sentence, int tier) {}

  private record Json(
      List<String> order,
      List<List<String>> tiers,
      List<ExceptionRow> exceptions,
      List<CheatSheet.Comparison> against) {}

  private static final Map<Card, String> ACTIONS =
      Map.of(
          Card.CHOPSTICKS, "Use chopsticks when your second choice ranks above them.",
          Card.SPOON, "Use a spoon at once, and ask for your best-ranked card.",
          Card.MENU, "From a menu, take the best-ranked card.",
          Card.SPECIAL_ORDER, "With a special order, copy your best-ranked card.",
          Card.TAKEOUT_BOX,
              "With a takeout box, turn over what now scores less than its back, but no dessert.");

  private final Match match;
  private final Order full;
  private final Order order;
  private final List<CheatSheet.Comparison> comparisons;

  CheatSheetReport(CheatSheet sheet) {
    match = sheet.match();
    full = sheet.full();
    order = sheet.order();
    comparisons = sheet.comparisons();
  }

  void addTo(Report report) {
    List<List<String>> tiers =
        order.tiers().stream()
            .map(tier -> tier.stream().filter(Entry::isPlain).map(Entry::toString).toList())
            .toList();
    List<ExceptionRow> exceptions =
        order.exceptions().stream()
            .map(e -> new ExceptionRow(e.toString(), e.sentence(), 1 + order.ranks().applyAsInt(e)))
            .toList();
    report
        .add(card(tiers, exceptions))
        .add(
            new Section.Table(
                List.of(
                    "against", "games", "sheet", "95% interval", "full order", "full order's lead"),
                comparisons.stream().map(CheatSheetReport::row).toList()))
        .say("The sheet as an order:\n" + SushiText.of(order))
        .put("sheet", new Json(order.words(), tiers, exceptions, comparisons))
        .attach("order.txt", SushiText.asFile(full))
        .attach("sheet.txt", SushiText.asFile(order));
  }

  private Section card(List<List<String>> tiers, List<ExceptionRow> exceptions) {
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
              List.of("tier", "exceptions: the card moves to this tier"),
              exceptions.stream().map(e -> List.of("" + e.tier(), e.sentence())).toList()));
    }
    Rules rules = match.rules();
    List<String> notes =
        rules.cards().stream()
            .filter(card -> card != Card.CHOPSTICKS || rules.usesChopsticks())
            .map(ACTIONS::get)
            .filter(Objects::nonNull)
            .collect(toCollection(ArrayList::new));
    if (rules.usesChopsticks() && rules.has(Card.WASABI)) {
      notes.add("Of a wasabi and a nigiri taken together, lay the wasabi first.");
    }
    notes.add("Made for play against " + Opponents.of(match) + ".");
    parts.add(new Section.Text(String.join("\n", notes)));
    return new Section.Card("Cheat sheet for " + SushiText.title(rules), parts);
  }

  private static String listOf(List<String> cards) {
    return cards.isEmpty() ? "(exceptions only)" : String.join(", ", cards);
  }

  private static List<String> row(CheatSheet.Comparison comparison) {
    return List.of(
        comparison.opponent(),
        Format.count(comparison.games()),
        Format.percent(comparison.sheet()),
        Format.percentInterval(comparison.sheet()),
        Format.percent(comparison.full()),
        Format.points(comparison.cost()));
  }
}
