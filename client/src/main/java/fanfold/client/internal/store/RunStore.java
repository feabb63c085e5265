package fanfold.client.internal.store;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.internal.dispatch.Journal;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.SimulationJar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what it takes to resume a run: its command, its files and its journal. Nothing is written
 * until {@link #begin}, so a run that is refused for bad input leaves no folder behind.
 */
public final class RunStore implements AutoCloseable {
  /** Makes or finds the run's folder. */
  public interface FolderSource {
    RunFolder take() throws IOException;
  }

  private final @Nullable FolderSource source;
  private final List<String> arguments;
  private final int searchVersion;
  private final Map<String, String> files = new HashMap<>();
  private final Map<String, Path> toCopy = new HashMap<>();
  private final Map<String, String> toWrite = new HashMap<>();
  private final Set<String> data = new HashSet<>();
  private boolean extending;
  private boolean searchChanged;
  private boolean takesOffers = true;
  private @Nullable RunFolder reserved;
  private volatile @Nullable FileJournal journal;

  /** A store for a new run. The arguments and the search version go in its {@link RunManifest}. */
  public RunStore(@Nullable FolderSource source, List<String> arguments, int searchVersion) {
    this.source = source;
    this.arguments = arguments;
    this.searchVersion = searchVersion;
  }

  /** A store that keeps nothing. */
  public static RunStore none() {
    return new RunStore(null, List.of(), 0);
  }

  /** A store that goes on in the folder of an earlier run, and leaves its command as it is. */
  public static RunStore resuming(Path path, int searchVersion) throws IOException {
    RunFolder folder = RunFolder.open(path);
    try {
      return resuming(folder, folder.manifest().arguments(), searchVersion);
    } catch (BadInput | IOException e) {
      folder.close();
      throw e;
    }
  }

  /** A store that goes on in the folder of an earlier run. It closes the folder. */
  public static RunStore resuming(RunFolder folder, List<String> arguments, int searchVersion)
      throws IOException {
    RunManifest earlier = folder.manifest();
    boolean searches = earlier.searchVersion() != 0;
    RunStore store = new RunStore(() -> folder, arguments, searches ? searchVersion : 0);
    store.reserved = folder;
    DataStore.copiesIn(folder.path()).forEach(DataStore::load);
    store.files.putAll(earlier.files());
    store.searchChanged = searches && earlier.searchVersion() != searchVersion;
    return store;
  }

  /** Whether the run began under a version of the search that asks for other rounds. */
  public boolean searchChanged() {
    return searchChanged;
  }

  public boolean keepsFolder() {
    return source != null;
  }

  /** A user's file as the run first read it, so that a resumed run sees no later edit. */
  public Optional<String> text(String name, Function<String, Optional<String>> reader) {
    return Optional.ofNullable(files.computeIfAbsent(name, _ -> reader.apply(name).orElse(null)));
  }

  /**
   * Has the folder keep a copy of the user's jar.
   *
   * @throws BadInput if the run began with another jar
   */
  public synchronized void keepJar(SimulationJar jar) {
    String first = files.putIfAbsent(RunFolder.JAR, jar.fingerprint());
    if (first == null) {
      toCopy.put(RunFolder.JAR, jar.copy());
    } else if (!first.equals(jar.fingerprint())) {
      throw new BadInput("the jar is not the one that the run began with; start a new run");
    }
  }

  /** Has the folder keep a copy of a data file, given its reference. */
  public synchronized void keepData(String reference) {
    if (data.add(reference) && journal != null) {
      copyData(requireNonNull(reserved));
    }
  }

  /** Has a finished run go on. Its result is set aside when it begins. */
  public synchronized void extend() {
    extending = true;
  }

  /** Has the folder start with this file. Only the first offer before the run begins is taken. */
  public synchronized boolean offer(String name, String text) {
    boolean taken = takesOffers && journal == null;
    if (taken) {
      toWrite.put(name, text);
      takesOffers = false;
    }
    return taken;
  }

  public synchronized void takeNoOffers() {
    takesOffers = false;
  }

  /**
   * Takes the folder, and writes nothing in it yet.
   *
   * @throws BadInput if the folder is occupied
   */
  public synchronized Optional<RunFolder> reserve() {
    try {
      if (reserved == null && source != null) {
        reserved = source.take();
      }
      return Optional.ofNullable(reserved);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fills the folder, and opens its journal. */
  public synchronized Journal begin(Catalog catalog) {
    RunFolder folder = reserve().orElse(null);
    if (folder == null) {
      return Journal.NONE;
    }
    try {
      if (extending) {
        StoredResult.setAside(folder);
      }
      copyData(folder);
      for (Map.Entry<String, Path> file : toCopy.entrySet()) {
        Files.copy(file.getValue(), folder.path().resolve(file.getKey()));
      }
      for (Map.Entry<String, String> file : toWrite.entrySet()) {
        folder.save(file.getKey(), file.getValue());
      }
      folder.save(new RunManifest(arguments, files, searchVersion));
      journal = new FileJournal(folder.journal(), catalog);
      return journal;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The folder, once it can be resumed. */
  public Optional<RunFolder> folder() {
    return journal == null ? Optional.empty() : Optional.ofNullable(reserved);
  }

  /** Goes through the run's calls, if it keeps a folder. */
  public void forEachCall(Consumer<CallRecord> action) throws IOException {
    if (journal != null) {
      journal.forEachCall(action);
    }
  }

  @Override
  public void close() throws IOException {
    if (journal != null) {
      journal.close();
    }
    if (reserved != null) {
      reserved.close();
    }
  }

  private void copyData(RunFolder folder) {
    try {
      for (String reference : data) {
        if (!Files.exists(folder.path().resolve(DataStore.copyName(reference)))) {
          folder.save(DataStore.copyName(reference), DataStore.bytesOf(reference));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
