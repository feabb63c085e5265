package fanfold.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.internal.Sha256;
import java.util.HexFormat;

/** A short hash of a text, which is the same in every release. */
public final class Fingerprint {
  private static final int BYTES = 8;

  private Fingerprint() {}

  /** Sixteen hex digits: short enough to compare by eye. */
  public static String of(String text) {
    return HexFormat.of().formatHex(Sha256.of(text.getBytes(UTF_8)), 0, BYTES);
  }
}
