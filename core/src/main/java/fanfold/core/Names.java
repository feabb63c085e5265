package fanfold.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Matches what people type to the names that there are. */
public final class Names {
  private Names() {}

  /** The words between commas, semicolons, spaces or line ends. */
  public static List<String> listedIn(String typed) {
    return Arrays.stream(typed.split("[,;\\h\\v]+")).filter(word -> !word.isEmpty()).toList();
  }

  /**
   * The name that was meant. Letter case counts only among names that differ in nothing else.
   *
   * @param what such as {@code measure}, for the message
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
