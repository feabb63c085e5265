package fanfold.core.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names of a table's columns. Letter case, quotes and what parts the words do not matter. */
public record Headings(List<String> names) {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h\\v_-]+");

  public Headings {
    names = names.stream().map(Headings::normalised).toList();
  }

  /** The columns whose whole name matches a pattern in lower case. */
  public List<Integer> matching(String pattern) {
    return IntStream.range(0, names.size())
        .filter(column -> names.get(column).matches(pattern))
        .boxed()
        .toList();
  }

  public List<Integer> named(String name) {
    return matching(Pattern.quote(normalised(name)));
  }

  private static String normalised(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).replace("\"", "");
    return BETWEEN_WORDS.matcher(plain).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
