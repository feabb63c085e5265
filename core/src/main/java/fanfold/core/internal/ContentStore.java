package fanfold.core.internal;

import fanfold.core.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of files that are named by the SHA-256 hash of their content. What it lacks comes from
 * one source, and is used only once its hash has been checked. Past a bound on its size, it drops
 * what has gone unused the longest.
 *
 * <p>This class is thread-safe.
 */
public final class ContentStore {
  /** The environment variable in which the function finds the name of its bucket. */
  public static final String BUCKET_VARIABLE = "FANFOLD_BUCKET";

  /** Starts the message for content that cannot be had. */
  public static final String MISSING = "no such upload: ";

  /** A data file's key is only the start of its hash. */
  private static final Pattern KEY = Pattern.compile("[0-9a-f]{16}|[0-9a-f]{64}");

  private static @Nullable ContentStore ofThisProcess;

  /** Writes some content to a path that does not exist yet. */
  private interface Filler {
    void fill(InputStream content, Path draft) throws IOException;
  }

  private final Map<Path, Long> sizesOldestFirst = new LinkedHashMap<>(16, 0.75f, true);
  private final Path root;
  private final long mostBytes;
  private final IOFunction<String, InputStream> source;
  private long bytes;

  /** The folder is the store's alone. What an earlier process left there is deleted. */
  public ContentStore(Path root, long mostBytes, IOFunction<String, InputStream> source) {
    this.root = root;
    this.mostBytes = mostBytes;
    this.source = source;
    FileUtils.deleteQuietly(root.toFile());
    Uncheck.run(() -> Files.createDirectories(root));
  }

  /** A temporary store that has only what is added to it. It lasts until Java exits. */
  public static synchronized ContentStore ofThisProcess() {
    if (ofThisProcess == null) {
      Path folder = Uncheck.get(() -> Files.createTempDirectory("fanfold-"));
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
      ofThisProcess =
          new ContentStore(
              folder.resolve("content"),
              Long.MAX_VALUE,
              key -> {
                throw new BadInput(MISSING + key);
              });
    }
    return ofThisProcess;
  }

  /** Stores what is written, and returns its key. */
  public synchronized String add(IOConsumer<OutputStream> writer) throws IOException {
    Path draft = root.resolve("draft");
    MessageDigest hash = Sha256.digest();
    try {
      try (OutputStream out =
          new BufferedOutputStream(
              new DigestOutputStream(Files.newOutputStream(draft), hash), 1 << 16)) {
        writer.accept(out);
      }
      String key = HexFormat.of().formatHex(hash.digest());
      Path file = Files.move(draft, root.resolve(key), StandardCopyOption.REPLACE_EXISTING);
      sizesOldestFirst.put(file, Files.size(file));
      return key;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  public synchronized boolean has(String key) {
    return sizesOldestFirst.containsKey(root.resolve(key));
  }

  /**
   * The file with this key.
   *
   * @throws BadInput if the source lacks it, or gives other content
   */
  public Path file(String key) {
    return entry(key, "", Files::copy);
  }

  /** The unpacked folder of the {@link Tar} archive with this key. */
  public Path folder(String key) {
    return entry(key, ".d", Tar::unpack);
  }

  /** A new, empty folder on the same disk, which the caller deletes. */
  public Path scratchFolder() throws IOException {
    return Files.createTempDirectory(root, "scratch");
  }

  private synchronized Path entry(String key, String suffix, Filler filler) {
    if (!KEY.matcher(key).matches()) {
      throw new BadInput(MISSING + BadInput.quote(key));
    }
    Path path = root.resolve(key + suffix);
    if (sizesOldestFirst.get(path) == null) {
      Uncheck.run(() -> fetch(key, path, filler));
    }
    return path;
  }

  private void fetch(String key, Path path, Filler filler) throws IOException {
    Path draft = root.resolve("draft");
    MessageDigest hash = Sha256.digest();
    try (Counted content =
        new Counted(
            new DigestInputStream(
                has(key) ? Files.newInputStream(root.resolve(key)) : source.apply(key), hash))) {
      filler.fill(content, draft);
      content.transferTo(OutputStream.nullOutputStream());
      if (!HexFormat.of().formatHex(hash.digest()).startsWith(key)) {
        throw new BadInput(
            "the upload "
                + key
                + " does not have that hash, so it is not used. Delete it from the bucket");
      }
      sizesOldestFirst.put(Files.move(draft, path), content.count);
      bytes += content.count;
    } finally {
      FileUtils.deleteQuietly(draft.toFile());
    }
  }

  private void makeRoomFor(long more) {
    Iterator<Map.Entry<Path, Long>> oldest = sizesOldestFirst.entrySet().iterator();
    while (bytes + more > mostBytes) {
      if (!oldest.hasNext()) {
        throw new BadInput(
            "an upload is larger than the "
                + mostBytes / 1_000_000
                + " MB that the function keeps");
      }
      Map.Entry<Path, Long> dropped = oldest.next();
      FileUtils.deleteQuietly(dropped.getKey().toFile());
      bytes -= dropped.getValue();
      oldest.remove();
    }
  }

  /** The size is not known beforehand, so room is made as the bytes arrive. */
  private final class Counted extends ProxyInputStream {
    private long count;

    Counted(InputStream content) {
      super(content);
    }

    @Override
    protected void afterRead(int length) {
      count += Math.max(0, length);
      makeRoomFor(count);
    }
  }
}
