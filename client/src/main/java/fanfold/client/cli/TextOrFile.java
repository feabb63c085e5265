package fanfold.client.cli.sushi;

import fanfold.client.cli.Run;
import fanfold.core.BadInput;
import fanfold.games.sushigo.book.RuleSet;
import java.io.File;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * An option's value, which is either typed out or the name of a file.
 *
 * @param content of the file, if there is one of this name
 */
record TextOrFile(String value, Optional<String> content) {
  // A mixture of orders has slashes too, but with commas or spaces between its cards.
  private static final Pattern PATH =
      Pattern.compile("(?i).*\\.(txt|csv|tsv|md|json|ya?ml)|[^,;>\\s/\\\\]*[/\\\\][^,;>\\s]*");

  static TextOrFile of(String value, Run run) {
    return new TextOrFile(value, run.fileNamed(value));
  }

  boolean isFile() {
    return content.isPresent();
  }

  /** Reads an order or an opponent. Since a command may take several, an error names its file. */
  <T> T read(Function<String, T> reader) {
    try {
      return content.map(reader).orElseGet(() -> typed(reader));
    } catch (BadInput e) {
      throw isFile() ? new BadInput(value + ": " + e.getMessage(), e) : e;
    }
  }

  RuleSet ruleSet() {
    return content.map(RuleSet::fromYaml).orElseGet(() -> typed(RuleSet::named));
  }

  private <T> T typed(Function<String, T> reader) {
    try {
      return reader.apply(value);
    } catch (BadInput e) {
      if (new File(value).isDirectory()) {
        throw new BadInput(BadInput.quote(value) + " is a folder; name a file in it", e);
      }
      throw PATH.matcher(value).matches()
          ? new BadInput("there is no file " + BadInput.quote(value), e)
          : e;
    }
  }
}
