package fanfold.core.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a jar, so that rebuilding the original does not affect a run. Jars with the
 * same bytes share one copy, and with it one open file. It is deleted when none of its classes can
 * be reached any more, or else when the JVM exits.
 */
final class JarCopy {
  private static final Cleaner CLEANER = Cleaner.create();
  private static final Map<String, WeakReference<JarCopy>> BY_HASH = new HashMap<>();

  private final Path path;
  private final String key;

  /** Uses a file in place, and never deletes it. Nothing may change the file. */
  JarCopy(Path path, String key) {
    this.path = path;
    this.key = key;
  }

  static JarCopy of(InputStream bytes) throws IOException {
    // Use an empty folder, so that the manifest's Class-Path cannot find jars that the function
    // lacks.
    Path path = Files.createTempDirectory("fanfold-").resolve("own.jar");
    JarCopy shared = null;
    try {
      Files.copy(bytes, path);
      shared = share(path, HexFormat.of().formatHex(Sha256.of(path)));
      return shared;
    } finally {
      if (shared == null || !shared.path.equals(path)) {
        delete(path);
      }
    }
  }

  Path path() {
    return path;
  }

  /** The hash of its bytes. */
  String key() {
    return key;
  }

  /** Loads the classes anew, so that no static field is shared with an earlier loader. */
  ClassLoader newLoader(ClassLoader parent) throws IOException {
    return new Loader(this, parent);
  }

  private static synchronized JarCopy share(Path path, String hash) {
    BY_HASH.values().removeIf(reference -> reference.get() == null);
    WeakReference<JarCopy> known = BY_HASH.get(hash);
    JarCopy copy = known == null ? null : known.get();
    if (copy == null || !Files.exists(copy.path)) {
      copy = new JarCopy(path, hash);
      BY_HASH.put(hash, new WeakReference<>(copy));
      CLEANER.register(copy, () -> delete(path));
      path.toFile().getParentFile().deleteOnExit();
      path.toFile().deleteOnExit();
    }
    return copy;
  }

  private static void delete(Path path) {
    File file = path.toFile();
    file.delete();
    file.getParentFile().delete();
  }

  private static final class Loader extends URLClassLoader {
    static {
      registerAsParallelCapable();
    }

    @SuppressWarnings("UnusedVariable") // It keeps the copy for as long as a class may need it.
    private final JarCopy copy;

    Loader(JarCopy copy, ClassLoader parent) throws IOException {
      super(new URL[] {copy.path.toUri().toURL()}, parent);
      this.copy = copy;
    }

    /** The JDK's cache of jar connections would keep the file open for good. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
      URL resource = getResource(name);
      if (resource == null) {
        return null;
      }
      try {
        URLConnection connection = resource.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
      } catch (IOException e) {
        return null;
      }
    }
  }
}
