package fanfold.games.sushigo.learning;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@link Weights} as people keep them: below a line that says which rules they were trained for.
 */
public final class WeightsFile {
  private static final Pattern HEADING = Pattern.compile("# Trained for (.+) \\(rules (\\w+)\\)");

  private WeightsFile() {}

  /** The rules' name loses its commas and signs, which a spreadsheet could take for a formula. */
  public static String write(Weights weights, Rules rules) {
    return "# Trained for %s with %s players (rules %s)\n%s"
        .formatted(
            rules.name().replaceAll("[^\\p{L}\\p{N}:-]+", " "),
            rules.players(),
            rules.fingerprint(),
            weights);
  }

  /**
   * Reads weights for a game of these rules.
   *
   * @param remarks hears if they have the right cards, but may be for other rules
   * @throws BadInput if they are for other cards
   */
  public static Weights read(String text, Rules rules, Consumer<String> remarks) {
    Weights weights = Weights.parse(text);
    Matcher heading = HEADING.matcher(text);
    boolean headed = heading.find();
    String trainedFor = headed ? heading.group(1) : "other rules";
    String wanted = "%s with %s players".formatted(rules.name(), rules.players());
    Set<Card> needed = Set.copyOf(rules.faces());
    for (Card card : Card.values()) {
      if (needed.contains(card) != weights.cards().contains(card)) {
        throw new BadInput(
            "these weights were trained for %s, %s %s. `sushi train` makes weights for %s"
                .formatted(trainedFor, needed.contains(card) ? "without" : "with", card, wanted));
      }
    }
    if (!headed) {
      remarks.accept(
          "The weights do not say which rules they were trained for. With any other rules than %s, regular and expert may play worse."
              .formatted(wanted));
    } else if (!heading.group(2).equals(rules.fingerprint())) {
      remarks.accept(
          "The weights were trained for other rules than these, namely %s, so regular and expert may play worse."
              .formatted(trainedFor));
    }
    return weights;
  }
}
