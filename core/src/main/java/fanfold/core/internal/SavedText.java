package fanfold.core.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Turns the bytes of a user's file into text. */
public final class SavedText {
  private SavedText() {}

  /**
   * Reads UTF-8, or what a byte order mark names. Any other byte becomes U+FFFD, so the letters and
   * digits of a Windows-1252 file are read as well.
   */
  public static String of(byte[] bytes) {
    try {
      return IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
