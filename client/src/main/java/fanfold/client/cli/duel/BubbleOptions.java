package fanfold.client.cli.duel;

import fanfold.core.BadInput;
import fanfold.games.duel.Duel;
import fanfold.games.duel.Position;
import fanfold.games.duel.Rules;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that set the numbers, the target and the moves so far. */
final class BubbleOptions {
  static final class Size implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.strip().matches("9|16")) {
        throw new BadInput("must be 9 or 16, not " + BadInput.quote(text));
      }
      return Integer.valueOf(text.strip());
    }
  }

  @Option(
      names = "--bubbles",
      paramLabel = "9|16",
      converter = Size.class,
      description = "Play with 1 to 9 (the default), or 1 to 16. There are no other sizes.")
  @Nullable Integer bubbles;

  @Option(
      names = "--numbers",
      paramLabel = "LIST",
      description =
          "Play with any 9 or 16 different numbers, of up to 18 digits on each side of the decimal"
              + " point. Dots continue a series in equal steps: 1,3,...,17.")
  @Nullable String numbers;

  @Option(
      names = "--target",
      paramLabel = "SUM",
      description =
          "The sum that wins (default: a third of the total of 9 numbers, or a quarter of 16).")
  String target = "";

  @Option(
      names = "--moves",
      paramLabel = "LIST",
      description = "The numbers picked so far, in order.")
  String moves = "";

  Position position() {
    Rules rules = Rules.parse(numbers(), target);
    if (bubbles != null && bubbles != rules.bubbles()) {
      throw new BadInput("--bubbles is " + bubbles + ", but --numbers has " + rules.bubbles());
    }
    return Position.start(rules).after(moves);
  }

  Map<String, String> parameters() {
    return Map.of(
        Duel.NUMBERS.name(), numbers(), Duel.TARGET.name(), target, Duel.MOVES.name(), moves);
  }

  private String numbers() {
    return numbers != null ? numbers : "1..." + Objects.requireNonNullElse(bubbles, 9);
  }
}
