package fanfold.client.internal.code;

import static java.util.Objects.requireNonNull;

import fanfold.core.BadInput;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.program.CommandTemplate;
import fanfold.core.internal.program.Manifest;
import fanfold.core.internal.program.Pack;
import fanfold.core.internal.program.ProgramSimulation;
import fanfold.core.internal.program.SearchPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finds the files that a program's commands name, and takes a copy of them as they are now. */
public final class ProgramPacker {
  /** The function's disk must also hold input files, and what the program writes. */
  private static final long MOST_BYTES = 350_000_000;

  private final ContentStore store = ContentStore.ofThisProcess();
  private final Path folder;

  /** Paths are taken from this working folder. */
  public ProgramPacker(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
  }

  /**
   * Packs a program.
   *
   * @param included files and folders that must travel with it
   * @throws BadInput if a command cannot be started, or a file is missing or past a limit
   */
  public ProgramSimulation pack(
      List<String> commands,
      List<Path> included,
      Optional<Path> inputs,
      Duration timeout,
      int trialsPerStart)
      throws IOException {
    List<CommandTemplate> templates = commands.stream().map(CommandTemplate::of).toList();
    templates.forEach(each -> requireStartable(each, inputs.isPresent()));
    List<String> named = filesNamedIn(templates.stream().flatMap(each -> each.words().stream()));
    List<String> wanted =
        outermost(
            Stream.concat(included.stream().flatMap(this::included), named.stream()).toList());
    List<String> tooLarge = new ArrayList<>();
    List<Pack> files = new ArrayList<>();
    long bytes = 0;
    for (String name : wanted) {
      long size = FileUtils.sizeOf(pathOf(name).toRealPath().toFile());
      if (bytes + size > MOST_BYTES) {
        tooLarge.add(name);
      } else {
        bytes += size;
        int slash = name.lastIndexOf('/') + 1;
        files.add(Pack.of(folder, name.substring(0, slash), List.of(name.substring(slash)), store));
      }
    }
    Portability portability = new Portability(folder, wanted.stream().map(this::pathOf).toList());
    tooLarge.forEach(
        name -> portability.obstacle("with " + name + ", its files are past the limit of 350 MB"));
    for (CommandTemplate each : templates) {
      portability.checkStart(each.words().getFirst());
    }
    for (String name : tooLarge.isEmpty() ? named : List.<String>of()) {
      portability.checkFile(name);
    }
    Manifest manifest =
        new Manifest(
            commands,
            FilenameUtils.separatorsToUnix(folder.toString()),
            files,
            inputs.isPresent() ? InputFolder.pack(folder, inputs.get(), store) : List.of(),
            timeout.toMillis(),
            trialsPerStart,
            portability.needs());
    return ProgramSimulation.local(manifest, store, true);
  }

  private void requireStartable(CommandTemplate command, boolean hasInputs) {
    String name = command.words().getFirst();
    File file = new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name);
    if (command.has(CommandTemplate.INPUT) && !hasInputs) {
      throw new BadInput("the command has {input}, so name a folder with --inputs");
    } else if (command.parameters().contains(ProgramSimulation.NAME)) {
      throw new BadInput("{program} cannot be a parameter. To compare programs, repeat --program");
    } else if (File.separatorChar != '/') {
      // Windows adds extensions such as .exe to a program's name, so the checks below do not apply.
      return;
    } else if (!name.contains("/") && SearchPath.find(name, SearchPath.own()).isEmpty()) {
      throw new BadInput(
          "there is no program "
              + BadInput.quote(name)
              + " on the PATH"
              + (file.isFile() ? ". For the file in this folder, write ./" + name : ""));
    } else if (name.contains("/") && !file.isFile()) {
      throw new BadInput("there is no program " + BadInput.quote(name));
    } else if (name.contains("/") && !file.canExecute()) {
      throw new BadInput(
          name + " is not executable. Run `chmod +x` on it, or put its interpreter before it");
    }
  }

  private List<String> filesNamedIn(Stream<String> words) {
    return CommandTemplate.possibleFilesIn(words.toList())
        .filter(
            name ->
                (new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name))
                    .isFile())
        .filter(name -> !Uncheck.get(() -> Portability.isInstalled(pathOf(name), folder)))
        .map(name -> plain(Path.of(name)))
        .distinct()
        .toList();
  }

  /**
   * The working folder stands for what is in it, apart from hidden files and the folders of runs.
   */
  private Stream<String> included(Path path) {
    Path real = folder.resolve(path).normalize();
    if (!Files.exists(real)) {
      throw new BadInput("there is no " + path + " to include");
    } else if (real.equals(folder)) {
      return Stream.of(requireNonNull(folder.toFile().list()))
          .filter(
              name ->
                  !name.startsWith(".")
                      && !name.equals("fanfold-runs")
                      && Files.exists(folder.resolve(name))
                      && !Files.exists(folder.resolve(name).resolve("run.json")))
          .sorted();
    } else if (folder.startsWith(real)) {
      throw new BadInput(
          path
              + " holds the working folder. Include the files that the program needs, or start from there");
    }
    return Stream.of(plain(path));
  }

  /** Leaves out what lies in a folder that is among them. */
  private List<String> outermost(List<String> names) {
    return names.stream()
        .distinct()
        .filter(
            name ->
                names.stream()
                    .map(this::pathOf)
                    .noneMatch(
                        other -> pathOf(name).startsWith(other) && !pathOf(name).equals(other)))
        .toList();
  }

  private Path pathOf(String name) {
    return folder.resolve(name).normalize();
  }

  private static String plain(Path path) {
    return FilenameUtils.separatorsToUnix(path.normalize().toString());
  }
}
