package fanfold.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fanfold.core.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.XmlStreamReader;

/** Turns the bytes of a user's file into text, and the text into lines. */
public final class SavedText {
  private SavedText() {}

  /**
   * Reads UTF-8, or what a byte order mark names. Any other byte becomes U+FFFD, so the letters and
   * digits of a Windows-1252 file are read as well.
   */
  public static String of(byte[] bytes) {
    try {
      return IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a UTF-8 resource that lies beside a class. */
  public static String ofResource(Class<?> beside, String name) {
    return Uncheck.get(
        () -> IOUtils.toString(requireNonNull(beside.getResource(name), name), UTF_8));
  }

  /** The lines, with plain characters for full-width letters, no-break spaces and ellipses. */
  public static List<String> lines(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .replaceAll("\\R", "\n")
        .lines()
        .toList();
  }

  /** Quotes each line that holds a letter or a digit, with its number. */
  public static List<String> quoted(List<String> lines) {
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).chars().anyMatch(Character::isLetterOrDigit))
        .mapToObj(i -> "line " + (i + 1) + ": " + BadInput.quote(lines.get(i).strip()))
        .toList();
  }
}
