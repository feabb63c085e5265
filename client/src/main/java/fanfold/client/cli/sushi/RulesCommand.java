package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.PlayerRange;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Lists the rule sets, or prints one for the user to change. */
@Command(
    name = "rules",
    description =
        "Lists the rule sets, or prints one as YAML for --rules to read, or checks a file.",
    footer = {"", "Example:", "  fanfold sushi rules original > house.yaml"})
final class RulesCommand implements Runnable {
  private static final String LEGEND =
      """
      # Sushi Go rules for fanfold sushi --rules FILE. Change any number, or remove a card.
      # A list of points is for 1 card, 2 cards and so on. With 'repeats: true' further cards
      # start another set; without it they add nothing. Tied players 'split' a prize or each get
      # it in 'full'. Any value may depend on the number of players: {2: 10, 3-5: 9}.
      """;

  /** What the JSON says of a rule set. */
  private record Listing(
      String name, PlayerRange players, int rounds, List<String> cards, List<String> situations) {
    static Listing of(RuleSet set) {
      Rules rules = set.forPlayers(set.seats().fewest());
      return new Listing(
          rules.name(),
          set.seats(),
          rules.rounds(),
          rules.plainEntries().stream().map(Entry::toString).toList(),
          Order.of(rules.entries()).exceptions().stream().map(Entry::toString).toList());
    }
  }

  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "A rule set, party: and seven cards, or a file to check.")
  @Nullable String name;

  @Mixin OutputOption output;

  @Override
  public void run() {
    if (name == null) {
      output.show(list());
      return;
    }
    TextOrFile given = TextOrFile.of(name);
    RuleSet set = RulesOptions.ruleSetIn(given);
    IntStream.rangeClosed(set.seats().fewest(), set.seats().most()).forEach(set::forPlayers);
    String yaml = (given.isFile() ? "" : LEGEND) + set.yaml();
    Report report =
        given.isFile()
            ? new Report(name + " can be played.").add(table(List.of(set)))
            : new Report(yaml.strip());
    output.show(report.put("rules", Listing.of(set)).put("yaml", yaml));
  }

  private static Section table(List<RuleSet> sets) {
    return new Section.Table(
        List.of("name", "players", "rounds", "cards"),
        sets.stream().map(RulesCommand::row).toList());
  }

  private static Report list() {
    List<RuleSet> all = RuleSet.builtIn();
    return new Report("Sushi Go rule sets")
        .add(table(all))
        .say(
            """
            Your own menu is one roll, three appetizers, two specials and a dessert:
              --rules party:maki,eel,tofu,miso,wasabi,tea,fruit
            For house rules, change a copy and give it to --rules:
              fanfold sushi rules original > house.yaml""")
        .put("ruleSets", all.stream().map(Listing::of).toList());
  }

  private static List<String> row(RuleSet set) {
    Rules rules = set.forPlayers(set.seats().fewest());
    return List.of(
        rules.name(),
        set.seats().toString(),
        Integer.toString(rules.rounds()),
        rules.cards().stream()
            .map(Card::dish)
            .distinct()
            .sorted()
            .map(Object::toString)
            .collect(joining(" ")));
  }
}
