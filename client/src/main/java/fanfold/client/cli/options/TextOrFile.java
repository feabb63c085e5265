package fanfold.client.cli.options;

import fanfold.client.cli.run.CommandContext;
import fanfold.core.BadInput;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * An option's value, which is either typed out or the name of a file.
 *
 * @param content of the file, if there is one of this name
 */
public record TextOrFile(String value, Optional<String> content) {
  // Matches a value that looks like a path. A typed list may have slashes too, but it has commas or
  // spaces between its items.
  private static final Pattern PATH =
      Pattern.compile("(?i).*\\.(txt|csv|tsv|md|json|ya?ml)|[^,;>\\s/\\\\]*[/\\\\][^,;>\\s]*");

  /**
   * Reads the file now. A command that keeps a run folder must use {@link
   * CommandContext#textOrFile} instead.
   */
  public static TextOrFile of(String value) {
    return new TextOrFile(value, UserFile.read(value));
  }

  public boolean isFile() {
    return content.isPresent();
  }

  /** Reads a value that has the same syntax whether it is typed or in a file. */
  public <T> T read(Function<String, T> reader) {
    return read(reader, reader);
  }

  /** An error in a file names the file, since a command may take several. */
  public <T> T read(Function<String, T> ofFile, Function<String, T> ofTyped) {
    try {
      return content.isPresent() ? ofFile.apply(content.get()) : ofTyped.apply(value);
    } catch (BadInput e) {
      if (isFile()) {
        throw new BadInput(value + ": " + e.getMessage(), e);
      }
      throw new File(value).isDirectory() || PATH.matcher(value).matches() ? noFile() : e;
    }
  }

  /** Reads a list, and remarks on the lines that the reader passed over. */
  public <T> T readList(BiFunction<String, Consumer<String>, T> reader, Consumer<String> remarks) {
    List<String> lines = new ArrayList<>();
    T list = read(text -> reader.apply(text, lines::add));
    passedOver(isFile() ? value : "the list", lines).ifPresent(remarks);
    return list;
  }

  /** The remark on the lines of a file that were not read, if there are any. */
  public static Optional<String> passedOver(String file, List<String> lines) {
    return Optional.of("Passed over in " + file + ":\n  " + String.join("\n  ", lines))
        .filter(_ -> !lines.isEmpty());
  }

  /** Reads what can only be a file. */
  public <T> T readFile(Function<String, T> reader) {
    if (!isFile()) {
      throw noFile();
    }
    return read(reader);
  }

  private BadInput noFile() {
    return new BadInput(
        new File(value).isDirectory()
            ? BadInput.quote(value) + " is a folder; name a file in it"
            : "there is no file " + BadInput.quote(value));
  }
}
