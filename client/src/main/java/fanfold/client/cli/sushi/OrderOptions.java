package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.NamedOrder;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.TextOrFile;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.OrderReader;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** The orders that the player plays by. */
final class OrderOptions {
  @Option(
      names = "--order",
      paramLabel = "ORDER",
      required = true,
      description =
          "Every card, best first, with commas between; or a file that lists them. Repeat it to"
              + " compare orders.")
  List<String> values = new ArrayList<>();

  /** Each goes by the name of its file, or else by its place among the options. */
  List<NamedOrder> read(Rules rules, CommandContext run) {
    if (values.size() > Round.MAX_CANDIDATES) {
      throw new BadInput(
          "at most %s orders can be compared".formatted(Format.count(Round.MAX_CANDIDATES)));
    }
    OrderReader reader = new OrderReader(rules);
    return IntStream.range(0, values.size())
        .mapToObj(
            i -> {
              TextOrFile given = run.textOrFile(values.get(i));
              String name = given.isFile() ? given.value() : "order " + (i + 1);
              return new NamedOrder(name, given.read(reader::order));
            })
        .toList();
  }
}
