package fanfold.client.internal.store;

import fanfold.core.internal.Wire;
import java.util.List;
import java.util.Map;

/**
 * A run folder's {@code run.json}: all that it takes to run a command again.
 *
 * @param format the version of the folder's format
 * @param arguments the command line, with the seed and the defaults spelt out. It is empty if a
 *     program made the folder.
 * @param files the text of each file that the command read, by the name that it was given. For a
 *     file that the folder keeps a copy of, it is the fingerprint.
 * @param searchVersion the version of the search that the run used, or 0 if it does not search
 */
public record RunManifest(
    int format, List<String> arguments, Map<String, String> files, int searchVersion) {
  static final int FORMAT = 3;

  /** Later formats have the same manifest as this one. They differ in the journal. */
  static final int FIRST_WITH_THESE_FIELDS = 2;

  private record FormatOne(int format, List<String> arguments, Map<String, String> files) {}

  public RunManifest {
    arguments = List.copyOf(arguments);
    files = Map.copyOf(files);
  }

  /** Reads a manifest of any format up to the current one. */
  static RunManifest read(byte[] json, int format) {
    if (format >= FIRST_WITH_THESE_FIELDS) {
      return Wire.read(json, RunManifest.class);
    }
    FormatOne old = Wire.read(json, FormatOne.class);
    boolean searches = String.join(" ", old.arguments()).matches("(?s)(sushi )?search .*");
    return new RunManifest(1, old.arguments(), old.files(), searches ? 1 : 0);
  }
}
