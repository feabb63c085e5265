package fanfold.core.internal;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The data files that this process can read. A batch refers to one by its name and the hash of its
 * content, as in {@code demand.csv#0123456789abcdef}, and never by a path. The client loads files
 * from disk. The function fetches them from its bucket.
 *
 * <p>This class is thread-safe.
 */
public final class DataStore {

  private static final int MAX_MEGABYTES = 50;
  private static final String PREFIX = "data-";
  private static final Pattern REFERENCE = Pattern.compile("(?s)(.*)#(\\p{XDigit}{16})");
  private static final Map<String, byte[]> BY_COPY_NAME = new ConcurrentHashMap<>();
  private static final Map<String, Set<String>> REMARKS = new ConcurrentHashMap<>();

  private DataStore() {}

  /**
   * Reads a file, and returns its reference.
   *
   * @throws BadInput if it is missing or too large
   */
  public static String load(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInput("there is no data file " + file);
    } else if (file.toFile().length() > MAX_MEGABYTES << 20) {
      throw new BadInput(file + " is larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    try {
      byte[] bytes = Files.readAllBytes(file);
      String reference =
          file.getFileName() + "#" + HexFormat.of().formatHex(Sha256.of(bytes), 0, 8);
      BY_COPY_NAME.putIfAbsent(copyName(reference), bytes);
      return reference;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Takes content that has been checked against its reference, and says whether it is new here. */
  public static boolean add(String reference, byte[] bytes) {
    return BY_COPY_NAME.putIfAbsent(copyName(reference), bytes) == null;
  }

  public static void remove(String reference) {
    BY_COPY_NAME.remove(copyName(reference));
  }

  /** The references among a batch's values, for the parameters that are files. */
  public static Set<String> referencesIn(Batch batch, Simulation simulation) {
    return simulation.parameters().stream()
        .filter(Parameter::isFile)
        .flatMap(file -> batch.valuesOf(file.name()))
        .filter(DataStore::isReference)
        .collect(Collectors.toSet());
  }

  /** The copies of data files that a run folder keeps. */
  public static List<Path> copiesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(PREFIX))
          .sorted()
          .toList();
    } catch (IOException notAFolder) {
      return List.of();
    }
  }

  /** Notes what was read from a file. */
  public static void remark(String reference, String text) {
    REMARKS.computeIfAbsent(reference, key -> ConcurrentHashMap.newKeySet()).add(text);
  }

  /**
   * A remark on each column that this process has read from the files among these parameter values.
   * The client sets up every candidate itself, so it has them on any backend.
   */
  public static List<String> remarksOn(Collection<String> values) {
    return values.stream()
        .distinct()
        .flatMap(value -> REMARKS.getOrDefault(value, Set.of()).stream().sorted())
        .toList();
  }

  public static boolean isReference(String text) {
    return REFERENCE.matcher(text).matches();
  }

  /** The name that the user's file had. */
  public static String nameIn(String reference) {
    return REFERENCE.matcher(reference).replaceFirst("$1");
  }

  /** The key of its content in a {@link ContentStore}. */
  public static String keyIn(String reference) {
    return REFERENCE.matcher(reference).replaceFirst("$2");
  }

  /** What its copy is called in a run folder. */
  public static String copyName(String reference) {
    return PREFIX + keyIn(reference);
  }

  /**
   * The content, which the caller must not change.
   *
   * @throws BadInput if this process does not have it
   */
  public static byte[] bytesOf(String reference) {
    byte[] bytes = isReference(reference) ? BY_COPY_NAME.get(copyName(reference)) : null;
    if (bytes == null) {
      throw new BadInput("no such data: " + BadInput.quote(reference));
    }
    return bytes;
  }
}
