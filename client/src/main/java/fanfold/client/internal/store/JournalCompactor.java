package fanfold.client.internal.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fanfold.core.internal.Wire;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * Shrinks a journal in which a finished round has taken much room, as wide tallies in many batches
 * do. That round's lines become one, which holds their sum. Its first batch stays too, for a later
 * build to check itself against.
 */
final class JournalCompactor {
  private static final long WORTH_IT_BYTES = 4_000_000;
  // A line names its round within so many characters.
  private static final int HEAD = 150;

  private final Map<JournalEntry.RoundKey, Long> bytesOfRounds = new HashMap<>();
  private final Path file;

  JournalCompactor(Path file) {
    this.file = file;
  }

  void wrote(JournalEntry.RoundKey round, long bytes) {
    bytesOfRounds.merge(round, bytes, Long::sum);
  }

  /**
   * Replaces the file in one step, if that is worth it.
   *
   * @param sumOf gives the line for a whole round, if that is finished
   */
  void compact(Function<JournalEntry.RoundKey, Optional<JournalEntry>> sumOf) throws IOException {
    Map<String, JournalEntry> sums = new HashMap<>();
    bytesOfRounds.forEach(
        (round, bytes) -> {
          if (bytes > WORTH_IT_BYTES) {
            sumOf.apply(round).ifPresent(sum -> sums.put(round.key(), sum));
          }
        });
    bytesOfRounds.clear();
    if (!sums.isEmpty()) {
      AtomicFile.write(file, draft -> copyTo(draft, sums));
    }
  }

  private void copyTo(Path draft, Map<String, JournalEntry> sums) throws IOException {
    Set<String> summed = new HashSet<>();
    try (BufferedReader in = Files.newBufferedReader(file, ISO_8859_1);
        OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        String head = StringUtils.left(line, HEAD);
        Optional<String> round = sums.keySet().stream().filter(head::contains).findAny();
        if (head.startsWith("{\"startedOver\"")) {
          summed.clear();
        }
        if (round.isEmpty() || !summed.contains(round.get())) {
          out.write((line + "\n").getBytes(ISO_8859_1));
        }
        if (round.isPresent() && summed.add(round.get())) {
          out.write(
              (Wire.writeCompactly(requireNonNull(sums.get(round.get()))) + "\n").getBytes(UTF_8));
        }
      }
    }
  }
}
