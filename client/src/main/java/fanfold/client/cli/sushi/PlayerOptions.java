package fanfold.client.cli.sushi;

import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import fanfold.core.Names;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** What seat 0 plays by: orders, and named players. */
final class PlayerOptions {
  /** A strategy, and what a report calls it. */
  record Entrant(String name, Strategy strategy) {}

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description =
          "Every card, best first, with commas between; or a file that lists them. Repeat it to compare orders.")
  List<String> orders = new ArrayList<>();

  @Option(
      names = "--player",
      paramLabel = "WHO",
      description = "regular, expert, greedy or lookahead, in place of an order or beside it.")
  List<String> players = new ArrayList<>();

  /**
   * The orders come first. Each goes by the name of its file, or else by its place among the
   * options.
   */
  List<Entrant> read(Rules rules, CommandContext run) {
    if (orders.isEmpty() && players.isEmpty()) {
      throw new BadInput("give an --order or a --player");
    } else if (orders.size() + players.size() > Round.MAX_CANDIDATES) {
      throw new BadInput(
          "at most %s orders can be compared".formatted(Format.count(Round.MAX_CANDIDATES)));
    }
    OrderReader reader = new OrderReader(rules);
    List<Entrant> entrants = new ArrayList<>();
    for (String value : orders) {
      TextOrFile given = run.textOrFile(value);
      entrants.add(
          new Entrant(
              given.isFile() ? given.value() : "order " + (entrants.size() + 1),
              given.readList(reader::order, run::remark)));
    }
    for (String typed : players) {
      String name =
          Names.find("player", typed, List.of("regular", "expert", "greedy", "lookahead"));
      entrants.add(new Entrant(name, reader.player(name)));
    }
    return entrants;
  }

  static List<Strategy> strategiesOf(List<Entrant> entrants) {
    return entrants.stream().map(Entrant::strategy).toList();
  }
}
