package fanfold.client.internal.code;

import fanfold.core.BadInput;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.program.Pack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.FilenameUtils;

/**
 * Packs the files of a folder of inputs, a few together, so that a call fetches little besides its
 * own.
 */
final class InputFolder {
  private static final int MOST_FILES = 100_000;
  private static final long MOST_BYTES_EACH = 50_000_000;
  private static final long MOST_BYTES = 1_000_000_000;
  private static final long BYTES_OF_A_PACK = 2_000_000;

  /** Files that operating systems and editors leave in a folder, and that are not inputs. */
  private static final Pattern NO_INPUT =
      Pattern.compile("(?i)\\..*|.*~|thumbs\\.db|desktop\\.ini");

  private InputFolder() {}

  /**
   * The packs, with the files in the order of their names.
   *
   * @throws BadInput if the folder is missing, has no file or is past a limit
   */
  static List<Pack> pack(Path workingFolder, Path inputs, ContentStore store) throws IOException {
    String parent = FilenameUtils.separatorsToUnix(inputs.toString()) + "/";
    List<Pack> packs = new ArrayList<>();
    List<String> names = new ArrayList<>();
    long bytes = 0;
    for (File file : filesIn(workingFolder.resolve(inputs).toFile(), inputs)) {
      if (!names.isEmpty() && bytes + file.length() > BYTES_OF_A_PACK) {
        packs.add(Pack.of(workingFolder, parent, List.copyOf(names), store));
        names.clear();
        bytes = 0;
      }
      names.add(file.getName());
      bytes += file.length() + TarConstants.DEFAULT_RCDSIZE;
    }
    packs.add(Pack.of(workingFolder, parent, names, store));
    return packs;
  }

  private static List<File> filesIn(File folder, Path typed) {
    File[] entries = folder.listFiles(file -> !NO_INPUT.matcher(file.getName()).matches());
    if (entries == null) {
      throw new BadInput(
          typed
              + (folder.exists()
                  ? " is no folder. Name the folder that has the input files"
                  : " does not exist"));
    }
    List<File> files =
        Stream.of(entries)
            .filter(File::isFile)
            .sorted(Comparator.comparing(File::getName))
            .toList();
    if (files.isEmpty()) {
      throw new BadInput(typed + " has no input file. Its subfolders are not searched");
    } else if (files.size() > MOST_FILES
        || files.stream().anyMatch(file -> file.length() > MOST_BYTES_EACH)
        || files.stream().mapToLong(File::length).sum() > MOST_BYTES) {
      throw new BadInput(
          typed + " is past the limit of 100,000 input files, of up to 50 MB each and 1 GB in all");
    }
    return files;
  }
}
