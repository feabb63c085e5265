package fanfold.core.internal.program;

import fanfold.core.internal.ContentStore;
import fanfold.core.internal.Tar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Some files or folders that share a parent, and that travel as one {@link Tar} archive.
 *
 * @param key the archive's key in a {@link ContentStore}
 * @param parent as the user named it: absolute, or from the working folder. It is empty or ends in
 *     a slash.
 */
public record Pack(String key, long bytes, String parent, List<String> names) {
  /** Adds the files to the store as they are now. */
  public static Pack of(Path folder, String parent, List<String> names, ContentStore store)
      throws IOException {
    String key = store.add(out -> Tar.pack(folder.resolve(parent), names, out));
    return new Pack(key, Files.size(store.file(key)), parent, names);
  }

  public List<String> paths() {
    return names.stream().map(name -> parent + name).toList();
  }
}
