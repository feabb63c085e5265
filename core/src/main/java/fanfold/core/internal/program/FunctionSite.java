package fanfold.core.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.internal.ContentStore;
import fanfold.core.internal.Sha256;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts programs in the function, with only what was uploaded and none of its own variables. */
record FunctionSite(Manifest manifest, ContentStore store, String searchPath) implements Site {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\w.+-]*");

  /**
   * The comma-separated parts of a value that are not plain words or numbers. A shell or an
   * interpreter could run them as code, so they must be uploaded.
   */
  static Stream<String> partsToUpload(String value) {
    return Stream.of(value.split(",", -1)).filter(part -> !PLAIN.matcher(part).matches());
  }

  @Override
  public Map<String, String> environment() {
    return Map.of("PATH", searchPath, "LANG", "C.UTF-8");
  }

  @Override
  public Workspace open(List<Pack> packs) throws IOException {
    return Workspace.alone(manifest, packs, store);
  }

  /**
   * Anyone who may call the function can set a value. So all but plain words and numbers must also
   * have been uploaded.
   */
  @Override
  public void admit(String value) {
    partsToUpload(value).forEach(part -> store.file(Sha256.keyOf(part.getBytes(UTF_8))));
  }
}
