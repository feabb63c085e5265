package fanfold.core.internal.program;

import static java.util.Objects.requireNonNullElse;

import fanfold.core.internal.ContentStore;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The working folder of one start. Unless it is the user's own, it lies in a scratch folder that
 * mirrors the user's disk from its root, so that relative paths lead to the same files.
 */
final class Workspace implements AutoCloseable {
  /**
   * Up to this size, each start gets a copy that it may change. What is larger is shared, and
   * read-only.
   */
  private static final int SMALL = 256_000;

  private final List<String> absolutePaths = new ArrayList<>();
  private final Set<Path> added = new HashSet<>();
  private final Path original;
  private final @Nullable Path mirror;
  private boolean isAlone;

  private Workspace(Manifest manifest, @Nullable Path mirror) {
    original = Path.of(manifest.folder());
    this.mirror = mirror;
  }

  static Workspace original(Manifest manifest) {
    return new Workspace(manifest, null);
  }

  /** Has these files and no others. */
  static Workspace alone(Manifest manifest, List<Pack> packs, ContentStore store)
      throws IOException {
    Workspace workspace = filled(manifest, packs, store);
    workspace.isAlone = true;
    return workspace;
  }

  /** Has these files, and links to whatever else lies beside them in the user's folders. */
  static Workspace overOriginal(Manifest manifest, List<Pack> packs, ContentStore store)
      throws IOException {
    Workspace workspace = filled(manifest, packs, store);
    for (String parent :
        Stream.concat(Stream.of(""), manifest.files().stream().map(Pack::parent))
            .distinct()
            .toList()) {
      for (File other :
          requireNonNullElse(
              workspace.original.resolve(parent).toFile().listFiles(), new File[0])) {
        Path link = workspace.pathOf(parent + other.getName());
        if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
          Files.createSymbolicLink(link, other.toPath());
        }
      }
    }
    return workspace;
  }

  boolean isOriginal() {
    return mirror == null;
  }

  Path folder() {
    return pathOf("");
  }

  /** Where a path of the user's is here. */
  Path pathOf(String path) {
    Path real = original.resolve(path);
    if (mirror == null) {
      return real;
    }
    // A manifest from Windows has a drive, which is no root in the function.
    Path plain = real.normalize();
    return mirror.resolve(plain.getRoot() == null ? plain : plain.getRoot().relativize(plain));
  }

  /** The argument, with each absolute path of a file that was copied here leading to that copy. */
  String redirected(String word) {
    String result = word;
    for (String path : absolutePaths) {
      result =
          result.replaceAll(
              "(?<![\\w./-])" + Pattern.quote(path) + "(?![\\w.-])",
              Matcher.quoteReplacement(pathOf(path).toString()));
    }
    return result;
  }

  /** What a program leaves in its home or temporary folder must not fill the function's disk. */
  Map<String, String> variables() {
    return isAlone
        ? Map.of("HOME", String.valueOf(mirror), "TMPDIR", String.valueOf(mirror))
        : Map.of();
  }

  @Override
  public void close() {
    if (mirror != null) {
      if (!isAlone) {
        keepNewFiles();
      }
      FileUtils.deleteQuietly(mirror.toFile());
    }
  }

  /**
   * Moves what the program has made in its working folder to the user's own, if that is still
   * there.
   */
  private void keepNewFiles() {
    for (File file : requireNonNullElse(folder().toFile().listFiles(), new File[0])) {
      if (Files.isRegularFile(file.toPath(), LinkOption.NOFOLLOW_LINKS)
          && !added.contains(file.toPath())
          && Files.isDirectory(original)) {
        Uncheck.run(
            () ->
                Files.move(
                    file.toPath(),
                    original.resolve(file.getName()),
                    StandardCopyOption.REPLACE_EXISTING));
      }
    }
  }

  private static Workspace filled(Manifest manifest, List<Pack> packs, ContentStore store)
      throws IOException {
    List<Path> unpacked = packs.stream().map(pack -> store.folder(pack.key())).toList();
    Workspace workspace = new Workspace(manifest, store.scratchFolder());
    for (int i = 0; i < packs.size(); i++) {
      for (String name : packs.get(i).names()) {
        workspace.add(
            packs.get(i).parent() + name,
            unpacked.get(i).resolve(name),
            packs.get(i).bytes() <= SMALL);
      }
    }
    Files.createDirectories(workspace.folder());
    return workspace;
  }

  /**
   * Puts a file or folder at the user's path. A single file is never a symbolic link, since an
   * interpreter looks for modules beside a script's real path.
   */
  private void add(String path, Path content, boolean copied) throws IOException {
    Path place = pathOf(path);
    if (path.startsWith("/")) {
      absolutePaths.add(path);
    }
    if (Files.exists(place)) {
      return;
    }
    Files.createDirectories(place.getParent());
    added.add(place);
    if (!Files.isDirectory(content)) {
      addFile(content, place, Files.size(content) <= SMALL);
    } else if (copied) {
      try (Stream<Path> tree = Files.walk(content)) {
        for (Path each : tree.toList()) {
          addFile(each, place.resolve(content.relativize(each)), true);
        }
      }
    } else {
      Files.createSymbolicLink(place, content);
    }
  }

  /**
   * Executables are hard-linked and not copied. A fresh copy cannot be started while a process that
   * was forked meanwhile still holds it open for writing.
   */
  private static void addFile(Path content, Path place, boolean copied) throws IOException {
    if (Files.isRegularFile(content, LinkOption.NOFOLLOW_LINKS)
        && (!copied || Files.isExecutable(content))) {
      Files.createLink(place, content);
    } else if (!Files.isSymbolicLink(Files.copy(content, place, LinkOption.NOFOLLOW_LINKS))) {
      place.toFile().setWritable(true);
    }
  }
}
