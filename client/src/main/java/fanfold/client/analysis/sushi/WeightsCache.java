package fanfold.client.analysis.sushi;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.client.internal.store.AtomicFile;
import fanfold.client.run.Session;
import fanfold.core.internal.Catalog;
import fanfold.core.text.Fingerprint;
import fanfold.games.sushigo.learning.Weights;
import fanfold.games.sushigo.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps the weights that {@code regular} has adapted to house rules, so that it does so only once.
 * A file that cannot be read or written only costs that time again.
 */
public record WeightsCache(Path folder) {
  /** The last line has the fingerprint of the training's rounds, and a hash of all before it. */
  private static final Pattern FILE =
      Pattern.compile("(?s)(?<checked>(?<weights>.*)# (?<rounds>\\w+) )(?<hash>\\w+)\n");

  /**
   * The text of a match's weights, which is empty where weights ship. Call this before the
   * session's first round, so that the session's fingerprint is the same whether the weights were
   * cached or trained.
   */
  public String weightsFor(Rules rules, Session session, Consumer<String> notes) {
    if (Weights.shipFor(rules)) {
      return "";
    }
    // The key includes the build, because another build may train different weights.
    String key = Fingerprint.of(rules.fingerprint() + Catalog.installed().build());
    Path file = folder.resolve("weights-" + key + ".csv");
    Matcher kept = FILE.matcher(textOf(file));
    if (kept.matches() && Fingerprint.of(kept.group("checked")).equals(kept.group("hash"))) {
      session.continueFrom(kept.group("rounds"));
      return kept.group("weights");
    }
    notes.accept(
        "Training regular on these rules by self-play. The weights are kept in " + folder + ".");
    String weights = SelfPlay.adapt(rules, session).toString();
    String checked = weights + "# " + session.fingerprint() + " ";
    try {
      Files.createDirectories(folder);
      AtomicFile.write(file, (checked + Fingerprint.of(checked) + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      notes.accept(
          "The weights could not be kept, so the next command trains again: " + e.getMessage());
    }
    return weights;
  }

  private static String textOf(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException _) {
      return "";
    }
  }
}
