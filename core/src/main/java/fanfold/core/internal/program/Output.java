package fanfold.core.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Reads one stream of a process line by line, in bounded memory, and keeps its end. */
final class Output {
  static final int MOST_MEGABYTES = 64;

  private static final int LONGEST_LINE = 1 << 16;
  private static final int LINES_KEPT = 8;
  private static final int CHARACTERS_KEPT = 500;

  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Deque<String> lastLines = new ArrayDeque<>();
  private final PrintedMeasures measures;
  private long bytes;

  Output(PrintedMeasures measures) {
    this.measures = measures;
  }

  /** Returns at the stream's end, or as soon as it has been too long. */
  void read(InputStream stream) throws IOException {
    byte[] buffer = new byte[2048];
    int length;
    do {
      length = stream.read(buffer);
      take(buffer, Math.max(0, length));
    } while (length >= 0 && !isTooLong());
  }

  synchronized boolean isTooLong() {
    return bytes > MOST_MEGABYTES * 1_000_000L;
  }

  /** What was printed so far. Call it once. */
  synchronized List<Map<String, Double>> finish() {
    endLine();
    return measures.finish();
  }

  synchronized String end() {
    return StringUtils.right(String.join("\n", lastLines), CHARACTERS_KEPT);
  }

  private synchronized void take(byte[] buffer, int length) {
    bytes += length;
    int start = 0;
    for (int i = 0; i < length; i++) {
      if (buffer[i] == '\n' || buffer[i] == '\r') {
        append(buffer, start, i);
        endLine();
        start = i + 1;
      }
    }
    append(buffer, start, length);
  }

  private void append(byte[] buffer, int from, int to) {
    if (line.size() <= LONGEST_LINE) {
      line.write(buffer, from, to - from);
    }
  }

  /** A line that was cut off may end within a number, so it is not read. */
  private void endLine() {
    String text = line.toString(UTF_8);
    if (!text.isBlank()) {
      measures.accept(line.size() > LONGEST_LINE ? "..." : text);
      lastLines.add(text);
      if (lastLines.size() > LINES_KEPT) {
        lastLines.remove();
      }
    }
    line.reset();
  }
}
