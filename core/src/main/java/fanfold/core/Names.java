package fanfold.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Matches typed text against a list of known names.
 *
 * <p>This class is stateless and thread-safe.
 */
public final class Names {
  private Names() {}

  /** Splits the text at commas, semicolons, spaces and line ends. */
  public static List<String> listedIn(String typed) {
    return Arrays.stream(typed.split("[,;\\h\\v]+")).filter(word -> !word.isEmpty()).toList();
  }

  /**
   * Finds the known name that was typed. Letter case is ignored, unless two known names differ only
   * in case.
   *
   * @param what the kind of name, such as {@code measure}, for the error message
   * @throws BadInput if there is no such name
   */
  public static String find(String what, String typed, Collection<String> known) {
    if (known.contains(typed)) {
      return typed;
    }
    List<String> alike = known.stream().filter(typed.strip()::equalsIgnoreCase).toList();
    if (alike.size() != 1) {
      throw BadInput.unknown(what, typed, known);
    }
    return alike.get(0);
  }
}
