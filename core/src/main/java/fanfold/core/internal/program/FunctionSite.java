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
   * Those of a value's parts that could be code to a shell or an interpreter, if they came from
   * anyone.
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
   * A value comes with the request, so any but a plain word or number must have been uploaded too.
   */
  @Override
  public void admit(String value) {
    partsToUpload(value).forEach(part -> store.file(Sha256.keyOf(part.getBytes(UTF_8))));
  }
}
