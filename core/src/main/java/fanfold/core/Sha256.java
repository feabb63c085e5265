package fanfold.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The one hash behind random streams, batch keys and fingerprints. */
public final class Sha256 {
  private static final int FINGERPRINT_BYTES = 8;

  private Sha256() {}

  /** Sixteen hex digits: short enough to compare by eye. */
  public static String fingerprint(String text) {
    return HexFormat.of().formatHex(of(text.getBytes(UTF_8)), 0, FINGERPRINT_BYTES);
  }

  static byte[] of(byte[] bytes) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }
}
