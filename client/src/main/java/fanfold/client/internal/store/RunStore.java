package fanfold.client.internal.store;

import fanfold.client.cli.common.UserFile;
import fanfold.client.internal.dispatch.CallRecord;
import fanfold.client.internal.dispatch.Journal;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps what it takes to resume a run: its command, its files and its journal. */
public final class RunStore implements AutoCloseable {
  /** Makes or finds the run's folder. */
  public interface FolderSource {
    RunFolder take() throws IOException;
  }

  private final @Nullable FolderSource source;
  private final List<String> arguments;
  private final Map<String, String> files;
  private final Map<String, Path> toCopy = new HashMap<>();
  private @Nullable RunFolder reserved;
  private volatile @Nullable FileJournal journal;

  /** Without a source it keeps no folder. The files are those of a run that is being resumed. */
  public RunStore(
      @Nullable FolderSource source, List<String> arguments, Map<String, String> files) {
    this.source = source;
    this.arguments = arguments;
    this.files = new HashMap<>(files);
  }

  public Optional<String> text(String name) {
    return Optional.ofNullable(files.computeIfAbsent(name, _ -> UserFile.read(name).orElse(null)));
  }

  public void copy(String name, Path file, String fingerprint) {
    String first = files.putIfAbsent(name, fingerprint);
    if (first == null) {
      toCopy.put(name, file);
    } else if (!first.equals(fingerprint)) {
      throw new BadInput(
          "the folder's " + name + " is not the one that the run began with; start a new run");
    }
  }

  /** Takes the folder, and writes nothing in it yet. */
  public void reserve() {
    try {
      if (reserved == null && source != null) {
        reserved = source.take();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fills the folder, and opens its journal. */
  public Journal begin(Catalog catalog) {
    reserve();
    RunFolder folder = reserved;
    if (folder == null) {
      return Journal.NONE;
    }
    try {
      for (Map.Entry<String, Path> file : toCopy.entrySet()) {
        Files.copy(file.getValue(), folder.path().resolve(file.getKey()));
      }
      folder.save(new RunManifest(arguments, files));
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
}
