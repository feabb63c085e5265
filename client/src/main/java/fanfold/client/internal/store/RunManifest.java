package fanfold.client.internal.store;

import java.util.List;
import java.util.Map;

/**
 * All that it takes to run a command again: a run folder's {@code run.json}.
 *
 * @param format the version of the folder's format
 * @param arguments the command line, with the seed and the defaults spelt out
 * @param files the text of each file that the command read, by the name that it was given. Of a
 *     file that the folder keeps a copy of, it is the fingerprint.
 */
public record RunManifest(int format, List<String> arguments, Map<String, String> files) {
  static final int FORMAT = 1;

  public RunManifest(List<String> arguments, Map<String, String> files) {
    this(FORMAT, List.copyOf(arguments), Map.copyOf(files));
  }
}
