package fanfold.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares text with a file that is kept beside the tests. */
public final class Snapshot {
  private Snapshot() {}

  public static void verify(String name, String text) throws IOException {
    Path file = Path.of("src/test/resources/snapshots", name + ".txt");
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    }
    assertThat(text)
        .as("%s, which -Dsnapshots=update rewrites", file)
        .isEqualToNormalizingNewlines(Files.readString(file));
  }
}
