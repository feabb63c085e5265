package fanfold.client.internal.store;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.OwnCode;
import fanfold.core.internal.SimulationJar;
import fanfold.core.internal.program.ProgramSimulation;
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
 * Keeps what it takes to resume a run: its command or its study, its files and its journal.
 * Commands and programs resume alike: they ask for the same work again, and the journal answers
 * what it can.
 *
 * <p>Nothing is written until {@link #begin}, so a run that is refused for bad input leaves no
 * folder behind.
 */
public final class RunStore implements AutoCloseable {
  /** Makes or finds the run's folder. */
  public interface FolderSource {
    RunFolder take() throws IOException;
  }

  private final @Nullable FolderSource source;
  private final int searchVersion;
  private final Map<String, String> files = new HashMap<>();
  private final Set<String> data = new HashSet<>();
  private List<String> arguments;
  private int earlierSearchVersion;
  private int earlierFormat = RunManifest.FORMAT;
  private boolean extending;
  private @Nullable String study;
  private @Nullable OwnCode newCode;
  private @Nullable RunFolder reserved;
  private volatile @Nullable FileJournal journal;

  /** A store for a new run. The arguments and the search version go in its {@link RunManifest}. */
  public RunStore(@Nullable FolderSource source, List<String> arguments, int searchVersion) {
    this.source = source;
    this.arguments = arguments;
    this.searchVersion = searchVersion;
    earlierSearchVersion = searchVersion;
  }

  /** A store that keeps nothing. */
  public static RunStore none() {
    return new RunStore(null, List.of(), 0);
  }

  /** A store that goes on in the folder of an earlier run, which it holds until it is closed. */
  public static RunStore resuming(Path path, int searchVersion) throws IOException {
    RunFolder folder = RunFolder.open(path);
    try {
      RunManifest earlier = folder.manifest();
      RunStore store =
          new RunStore(
              () -> folder, earlier.arguments(), earlier.searchVersion() == 0 ? 0 : searchVersion);
      store.reserved = folder;
      store.earlierSearchVersion = earlier.searchVersion();
      store.earlierFormat = Math.max(earlier.format(), RunManifest.FIRST_WITH_THESE_FIELDS);
      store.files.putAll(earlier.files());
      DataStore.copiesIn(path).forEach(DataStore::load);
      return store;
    } catch (RuntimeException | IOException e) {
      folder.close();
      throw e;
    }
  }

  /** Whether the run began under a version of the search that asks for other rounds. */
  public boolean searchChanged() {
    return earlierSearchVersion != searchVersion;
  }

  /** Whether the run starts again because the search has changed. A finished run never does. */
  public boolean startsOver() {
    return searchChanged() && result().isEmpty();
  }

  /** The folder's result, if its run has finished and is not being extended. */
  public synchronized Optional<StoredResult> result() {
    return Optional.ofNullable(reserved)
        .map(StoredResult::new)
        .filter(result -> !extending && result.exists());
  }

  public boolean keepsFolder() {
    return source != null;
  }

  /** The command line, which is empty if only a program has used the folder. */
  public synchronized List<String> arguments() {
    return arguments;
  }

  /** Has the folder keep this command line in place of its earlier one. */
  public synchronized void keepArguments(List<String> others) {
    arguments = List.copyOf(others);
  }

  /** Has the folder keep the settings of the study that the run begins with. */
  public synchronized void keepStudy(String json) {
    study = json;
  }

  /** A user's file as the run first read it, so that a resumed run sees no later edit. */
  public Optional<String> text(String name, Function<String, Optional<String>> reader) {
    return Optional.ofNullable(files.computeIfAbsent(name, _ -> reader.apply(name).orElse(null)));
  }

  /**
   * Has the folder keep a copy of the user's jar or program.
   *
   * @throws BadInput if the run began with other code
   */
  public synchronized void keepCode(OwnCode code) {
    String name = code instanceof SimulationJar ? SimulationJar.COPY : ProgramSimulation.COPY;
    String first = files.putIfAbsent(name, code.fingerprint());
    if (first == null) {
      newCode = code;
    } else if (!first.equals(code.fingerprint())) {
      throw new BadInput(
          "the %s is not the one that the run began with; start a new run"
              .formatted(code instanceof SimulationJar ? "jar" : "program"));
    }
  }

  /** Has the folder keep a copy of a data file, given its reference. */
  public synchronized void keepData(String reference) {
    if (data.add(reference) && journal != null) {
      copyData(requireNonNull(reserved));
    }
  }

  /**
   * Has a finished run go on to so many trials in all. Its result is set aside when it begins.
   *
   * @throws BadInput if it has not finished, or has as many already
   */
  public synchronized void extendTo(long total) throws IOException {
    RunFolder folder =
        result()
            .orElseThrow(
                () -> new BadInput("the run has not finished. Resume it before you extend it"))
            .folder();
    // A command may play preparatory rounds first, so the run's own round is the last.
    long played = folder.trialsOfStudy().orElse(FileJournal.lastRound(folder.journal()));
    if (total <= played) {
      throw new BadInput(
          "the run has "
              + Format.count(played, "trial")
              + " already; --trials gives the new total");
    }
    extending = true;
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
      StoredResult result = new StoredResult(folder);
      if (extending) {
        result.setAside();
        extending = false;
      }
      if (!result.hasReport()) {
        saveSettings(folder, result.exists());
      }
      FileJournal opened = new FileJournal(folder.journal(), catalog);
      // Other code may ask for other rounds, whose result would contradict the stored one.
      if (result.hasReport() && (searchChanged() || opened.hasWorkOfOtherBuilds())) {
        opened.seal();
      }
      journal = opened;
      return opened;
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

  /**
   * If the run has a stored outcome, the study, the format and the search version stay those that
   * gave it.
   */
  private void saveSettings(RunFolder folder, boolean hasOutcome) throws IOException {
    copyData(folder);
    if (newCode != null) {
      for (Map.Entry<String, Path> copy : newCode.copies().entrySet()) {
        Files.copy(copy.getValue(), folder.path().resolve(copy.getKey()));
      }
    }
    if (study != null && !hasOutcome) {
      folder.replaceStudy(study);
    }
    folder.replaceManifest(
        new RunManifest(
            hasOutcome ? earlierFormat : RunManifest.FORMAT,
            arguments,
            files,
            hasOutcome ? earlierSearchVersion : searchVersion));
  }

  private void copyData(RunFolder folder) {
    try {
      for (String reference : data) {
        folder.save(DataStore.copyName(reference), DataStore.bytesOf(reference));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
