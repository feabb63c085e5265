package fanfold.lambda;

import fanfold.core.LruCache;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.OwnCode;
import fanfold.core.internal.Request;
import fanfold.core.internal.SimulationJar;
import fanfold.core.internal.program.ProgramSimulation;
import fanfold.core.internal.program.SearchPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Loads the jar or program and the data that a request names. An environment fetches each once.
 * This class is thread-safe.
 */
public final class UploadedCode {
  /** Lambda's disk has 512 MB, and programs need some of it. */
  private static final long MOST_BYTES_ON_DISK = 420_000_000;

  private static final long MOST_BYTES_OF_DATA = 200_000_000;

  /** How many jars or programs stay loaded, so that two people's runs can share an environment. */
  private static final int LOADED_AT_ONCE = 2;

  private final Map<String, Long> sizesOfData = new HashMap<>();
  private final Catalog installed;
  private final IOSupplier<Path> folder;
  private final IOFunction<String, InputStream> bucket;
  private final IOSupplier<String> searchPath;
  private LruCache<String, Catalog> loaded = new LruCache<>(LOADED_AT_ONCE);
  private @Nullable ContentStore store;

  /**
   * Nothing is set up until a request needs it.
   *
   * @param folder where to keep what has been fetched
   * @param searchPath the PATH of programs
   */
  public UploadedCode(
      Catalog installed,
      IOSupplier<Path> folder,
      IOFunction<String, InputStream> bucket,
      IOSupplier<String> searchPath) {
    this.installed = installed;
    this.folder = folder;
    this.bucket = bucket;
    this.searchPath = searchPath;
  }

  /** The folder's name is fixed, since the disk outlives a process that has crashed. */
  static UploadedCode onLambda() {
    return new UploadedCode(
        Catalog.installed(),
        () -> Path.of(System.getProperty("java.io.tmpdir"), "fanfold-uploads"),
        new StackBucket()::open,
        SearchPath::own);
  }

  Catalog installed() {
    return installed;
  }

  /** The simulations that can play the request. */
  Catalog catalogFor(Request request) {
    return request
        .code()
        .map(key -> Uncheck.get(() -> load(key, request.batch())))
        .orElse(installed);
  }

  private synchronized Catalog load(String key, Batch batch) throws IOException {
    if (store == null) {
      store = new ContentStore(folder.get(), MOST_BYTES_ON_DISK, bucket);
    }
    ContentStore content = store;
    // The loaded simulations are dropped too, since they hold what they parsed from the data.
    if (sizesOfData.values().stream().mapToLong(Long::longValue).sum() > MOST_BYTES_OF_DATA) {
      sizesOfData.keySet().forEach(DataStore::remove);
      sizesOfData.clear();
      loaded = new LruCache<>(LOADED_AT_ONCE);
    }
    // A jar's classes load as they are needed, so each call makes sure that its file is there.
    Path file = content.file(key);
    Catalog catalog =
        loaded.get(key, () -> installed.with(Uncheck.get(() -> codeIn(file, key, content))));
    for (String reference : DataStore.referencesIn(batch, catalog.named(batch.simulation()))) {
      if (!sizesOfData.containsKey(reference)) {
        byte[] bytes = Files.readAllBytes(content.file(DataStore.keyIn(reference)));
        sizesOfData.put(reference, DataStore.add(reference, bytes) ? bytes.length : 0L);
      }
    }
    return catalog;
  }

  private OwnCode codeIn(Path file, String key, ContentStore content) throws IOException {
    // Only garbage collection closes the jars of earlier runs, and frees their disk space.
    if (file.toFile().getUsableSpace() < MOST_BYTES_ON_DISK / 2) {
      System.gc();
    }
    try (InputStream start = Files.newInputStream(file)) {
      return start.read() == '{'
          ? ProgramSimulation.uploaded(key, content, searchPath.get())
          : SimulationJar.in(content, key);
    }
  }
}
