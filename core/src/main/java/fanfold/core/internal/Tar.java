package fanfold.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.FilenameUtils;

/** Packs files so that the same content always gives the same bytes, and unpacks them. */
public final class Tar {
  private static final int EXECUTABLE = 0755;
  private static final int PLAIN = 0644;

  /** Python writes these folders as it runs, and makes them again where they are missing. */
  private static final String PYTHON_CACHE = "__pycache__";

  private Tar() {}

  /** Packs these files and folders of one parent. A link is kept only if it is inside a folder. */
  public static void pack(Path parent, List<String> names, OutputStream out) throws IOException {
    TarArchiveOutputStream tar = new TarArchiveOutputStream(out, UTF_8.name());
    tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
    for (String name : names) {
      Path top = parent.resolve(name).toRealPath();
      try (Stream<Path> tree = Files.walk(top)) {
        for (Path path :
            tree.filter(each -> !top.relativize(each).toString().contains(PYTHON_CACHE))
                .sorted()
                .toList()) {
          boolean inside = !path.equals(top);
          add(
              tar,
              path,
              inside
                  ? name + "/" + FilenameUtils.separatorsToUnix(top.relativize(path).toString())
                  : name);
        }
      }
    }
    tar.finish();
  }

  /**
   * Makes the folder, with read-only files. Links come last, so that nothing is written through
   * one.
   */
  static void unpack(InputStream in, Path folder) throws IOException {
    Files.createDirectories(folder);
    TarArchiveInputStream tar =
        new TarArchiveInputStream(new BufferedInputStream(in, 1 << 16), UTF_8.name());
    Map<Path, Path> links = new HashMap<>();
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      Path path = entry.resolveIn(folder);
      if (entry.isDirectory()) {
        Files.createDirectories(path);
      } else if (entry.isSymbolicLink()) {
        links.put(path, Path.of(entry.getLinkName()));
      } else {
        Files.copy(tar, path);
        path.toFile().setExecutable(entry.getMode() == EXECUTABLE);
        path.toFile().setReadOnly();
      }
    }
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      Files.createSymbolicLink(link.getKey(), link.getValue());
    }
  }

  private static void add(TarArchiveOutputStream tar, Path path, String name) throws IOException {
    boolean isFile = Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
    TarArchiveEntry entry;
    if (Files.isSymbolicLink(path)) {
      entry = new TarArchiveEntry(name, TarConstants.LF_SYMLINK);
      entry.setLinkName(Files.readSymbolicLink(path).toString());
    } else {
      entry = new TarArchiveEntry(Files.isDirectory(path) ? name + "/" : name);
      entry.setMode(Files.isExecutable(path) ? EXECUTABLE : PLAIN);
      entry.setSize(isFile ? Files.size(path) : 0);
    }
    entry.setModTime(0);
    tar.putArchiveEntry(entry);
    if (isFile) {
      Files.copy(path, tar);
    }
    tar.closeArchiveEntry();
  }
}
