package fanfold.client.deploy;

import fanfold.core.BadInput;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * The settings that a deploy may choose in place of the template's. They are written into its text,
 * since SAM may publish no new version when only a parameter has changed.
 */
public record FunctionChoices(
    Optional<String> architecture, boolean withoutSnapStart, OptionalInt timeoutSeconds) {
  private static final Pattern ARCHITECTURE = Pattern.compile("(?m)^( +Architectures: )\\[(\\w+)]");
  private static final Pattern TIMEOUT = Pattern.compile("(?m)^( +Timeout: )(\\d+)");
  private static final Pattern SNAP_START =
      Pattern.compile("(?m)^ +SnapStart:\\R +ApplyOn: PublishedVersions\\R");

  /**
   * Returns the template with these choices.
   *
   * @throws BadInput if it has been edited so that a setting cannot be found
   */
  String applyTo(String template) {
    String text = withoutSnapStart ? SNAP_START.matcher(template).replaceAll("") : template;
    if (architecture.isPresent()) {
      text = replace(text, ARCHITECTURE, "$1[" + architecture.get() + "]", "Architectures");
    }
    return timeoutSeconds.isPresent()
        ? replace(text, TIMEOUT, "$1\\" + timeoutSeconds.getAsInt(), "Timeout")
        : text;
  }

  /** Says, for instance: {@code arm64, with SnapStart and a timeout of 30 s}. */
  public static String describe(String template) {
    return "%s, %s SnapStart and with a timeout of %s s"
        .formatted(
            valueIn(template, ARCHITECTURE),
            SNAP_START.matcher(template).find() ? "with" : "without",
            valueIn(template, TIMEOUT));
  }

  private static String valueIn(String template, Pattern setting) {
    return setting.matcher(template).results().map(line -> line.group(2)).findFirst().orElse("?");
  }

  private static String replace(String template, Pattern setting, String value, String name) {
    if (!setting.matcher(template).find()) {
      throw new BadInput("template.yaml has been edited, so set " + name + " in that file");
    }
    return setting.matcher(template).replaceAll(value);
  }
}
