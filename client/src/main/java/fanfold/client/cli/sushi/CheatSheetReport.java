package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.CheatSheet;
import fanfold.client.internal.text.Format;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows a cheat sheet, and how it played against each opponent. */
record CheatSheetReport(CheatSheet sheet) {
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

  void addTo(Report report) {
    Order order = sheet.order();
    List<List<String>> tiers =
        order.tiers().stream()
            .map(tier -> tier.stream().filter(Entry::isPlain).map(Entry::toString).toList())
            .toList();
    List<ExceptionRow> exceptions =
        order.exceptions().stream()
            .map(e -> new ExceptionRow(e.toString(), e.sentence(), 1 + order.ranks().applyAsInt(e)))
            .toList();
    int columns = order.equals(sheet.full()) ? 5 : 7;
    List<String> headings =
        List.of(
            "against", "games", "sheet", "95% interval", "par", "full order", "full order's lead");
    report
        .add(card())
        .put("sheet", new Json(order.words(), tiers, exceptions, sheet.comparisons()))
        .attach("order.txt", SushiText.asFile(sheet.full()))
        .attach("sheet.txt", SushiText.asFile(order));
    if (sheet.comparisons().size() > 1) {
      report.add(
          new Section.Table(
              headings.subList(0, columns),
              sheet.comparisons().stream().map(each -> row(each).subList(0, columns)).toList()));
    }
  }

  private Section card() {
    Order order = sheet.order();
    List<Entry> entries = order.entries();
    Section ranks =
        order.isSituational()
            ? new Section.Table(
                List.of("rank", "take the first that fits a card in your hand"),
                IntStream.range(0, entries.size())
                    .mapToObj(i -> List.of(Integer.toString(i + 1), lineOf(entries, i)))
                    .toList())
            : new Section.Text(
                "Take the first of these that your hand has:\n" + String.join(", ", order.words()));
    Rules rules = sheet.match().rules();
    List<String> notes = new ArrayList<>();
    if (order.isSituational()) {
      notes.add("If two lines fit, follow the higher one.");
    }
    if (entries.stream().anyMatch(Entry::isGroup)) {
      notes.add(
          "If one line fits two cards, take the one that scores more, or else the one whose own line is higher.");
      notes.add("A card scores what it would add if the game ended now.");
    }
    rules.cards().stream()
        .filter(card -> card != Card.CHOPSTICKS || rules.usesChopsticks())
        .flatMap(card -> Stream.ofNullable(ACTIONS.get(card)))
        .forEach(notes::add);
    if (rules.usesChopsticks() && rules.has(Card.WASABI)) {
      notes.add("Of a wasabi and a nigiri taken together, lay the wasabi first.");
    }
    return new Section.Card(
        "Cheat sheet for " + SushiText.title(rules),
        Stream.of(headline(), ranks, new Section.Text(String.join("\n", notes)))
            .filter(part -> !part.equals(new Section.Text("")))
            .toList());
  }

  private Section headline() {
    CheatSheet.Comparison played = sheet.headline();
    return new Section.Text(
        "It wins %s of games against %s (95%% interval %s), where par is %s."
            .formatted(
                Format.percent(played.sheet()),
                played.opponent(),
                Format.percentInterval(played.sheet()),
                SushiText.par(sheet.match().rules())));
  }

  /**
   * One line of the sheet. A reader stops at the first line that fits, so a plain line names the
   * later lines that overrule it.
   */
  private static String lineOf(List<Entry> entries, int index) {
    Entry entry = entries.get(index);
    String lower =
        IntStream.range(index + 1, entries.size())
            .filter(i -> !entries.get(i).situation().onlyRaises())
            .filter(i -> entry.isPlain() && entries.get(i).cards().containsAll(entry.cards()))
            .mapToObj(i -> Integer.toString(i + 1))
            .collect(joining(" or "));
    return entry.sentence() + (lower.isEmpty() ? "" : " (unless line " + lower + " fits)");
  }

  private List<String> row(CheatSheet.Comparison comparison) {
    return List.of(
        comparison.opponent(),
        Format.count(comparison.games()),
        Format.percent(comparison.sheet()),
        Format.percentInterval(comparison.sheet()),
        SushiText.par(sheet.match().rules()),
        Format.percent(comparison.full()),
        Format.points(comparison.cost()));
  }
}
