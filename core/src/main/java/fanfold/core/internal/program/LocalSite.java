package fanfold.core.internal.program;

import fanfold.core.internal.ContentStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Starts programs in the user's own folder, as a shell would. If the program is edited or built
 * anew meanwhile, it goes on with the files as they were when the run began.
 */
final class LocalSite implements Site {
  /**
   * How many files are watched for edits. Checking every file of an interpreter would take longer
   * than a quick trial.
   */
  private static final int MOST_WATCHED = 32;

  private record Stamp(File file, long modified, long length) {
    Stamp(File file) {
      this(file, file.lastModified(), file.length());
    }

    boolean isOutOfDate() {
      return !equals(new Stamp(file));
    }
  }

  private final Map<String, String> environment = new HashMap<>(System.getenv());
  private final Manifest manifest;
  private final ContentStore store;
  private final SharedFiles shared;
  private volatile boolean usedCopies;
  private volatile List<Stamp> watched;
  private volatile boolean intact;
  private boolean hasStarted;
  private boolean hasEnded;

  /** The files are intact if they are as the manifest's packs have them. */
  LocalSite(Manifest manifest, ContentStore store, boolean intact) throws IOException {
    this.manifest = manifest;
    this.store = store;
    this.intact = intact;
    shared = new SharedFiles(Path.of(manifest.folder()));
    watched = intact ? likeliestToChange(manifest) : List.of();
    environment.keySet().removeIf(name -> name.startsWith("AWS_"));
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }

  @Override
  public <T> T inTurn(Start start, Attempt<T> attempt) throws IOException, InterruptedException {
    return shared.run(start, attempt);
  }

  @Override
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    shared
        .rewritten()
        .ifPresent(
            file ->
                remarks.add(
                    "Each start writes "
                        + file
                        + " anew, so they take turns. To use all cores, give each a file of its own, as mktemp does."));
    if (usedCopies) {
      remarks.add(
          "A file of the program has changed since the run began, so it went on with copies of them as they were.");
    }
    return remarks;
  }

  @Override
  public Workspace open(List<Pack> packs) throws IOException {
    synchronized (this) {
      intact = intact && (hasStarted || watched.stream().noneMatch(Stamp::isOutOfDate));
      hasStarted = true;
      usedCopies = !intact;
    }
    return intact ? Workspace.original(manifest) : Workspace.overOriginal(manifest, packs, store);
  }

  @Override
  public boolean wasEdited(Workspace used) {
    synchronized (this) {
      // A file that changes under the very first start is one that the program writes, such as a
      // log.
      if (!hasEnded) {
        watched =
            watched.stream().filter(each -> each.file.canExecute() || !each.isOutOfDate()).toList();
      }
      hasEnded = true;
    }
    boolean edited = used.isOriginal() && watched.stream().anyMatch(Stamp::isOutOfDate);
    if (edited) {
      intact = false;
    }
    return edited;
  }

  /**
   * The files to watch for edits: those that were named, and then the newest of those in folders.
   * Empty files are left out.
   */
  private static List<Stamp> likeliestToChange(Manifest manifest) throws IOException {
    List<Stamp> named = new ArrayList<>();
    List<Stamp> inFolders = new ArrayList<>();
    for (String name : manifest.files().stream().flatMap(pack -> pack.paths().stream()).toList()) {
      Path top = Path.of(manifest.folder()).resolve(name).normalize();
      if (Files.isDirectory(top)) {
        try (Stream<Path> tree = Files.walk(top.toRealPath())) {
          tree.filter(Files::isRegularFile)
              .forEach(file -> inFolders.add(new Stamp(file.toFile())));
        }
      } else {
        named.add(new Stamp(top.toFile()));
      }
    }
    inFolders.sort(Comparator.comparingLong(Stamp::modified).reversed());
    return Stream.concat(named.stream(), inFolders.stream().limit(MOST_WATCHED))
        .filter(each -> each.length > 0)
        .toList();
  }
}
