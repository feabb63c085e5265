package fanfold.client.internal.code;

import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.SimulationJar;
import fanfold.core.internal.Wire;
import fanfold.core.internal.program.Manifest;
import fanfold.core.internal.program.Pack;
import fanfold.core.internal.program.ProgramSimulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/** Loads the jar or the program that a run folder keeps. */
public final class KeptCode {
  private KeptCode() {}

  /**
   * The installed simulations, and those of the folder if it has any.
   *
   * @throws BadInput if a file of the program has changed, and the folder has no copy of it
   */
  public static Catalog in(Path folder) {
    if (Files.exists(folder.resolve(SimulationJar.COPY))) {
      return SimulationJar.open(folder.resolve(SimulationJar.COPY)).catalog();
    }
    return Files.exists(folder.resolve(ProgramSimulation.COPY))
        ? Uncheck.get(() -> programIn(folder)).catalog()
        : Catalog.installed();
  }

  private static ProgramSimulation programIn(Path folder) throws IOException {
    ContentStore store = ContentStore.ofThisProcess();
    Manifest manifest =
        Wire.read(Files.readAllBytes(folder.resolve(ProgramSimulation.COPY)), Manifest.class);
    boolean intact = Files.isDirectory(Path.of(manifest.folder()));
    for (Pack pack : manifest.packs()) {
      if (!isUnchanged(pack, Path.of(manifest.folder()), store)) {
        intact = false;
        Path copy = folder.resolve(ProgramSimulation.PACK_COPY + pack.key());
        if (!Files.exists(copy) || !store.add(out -> Files.copy(copy, out)).equals(pack.key())) {
          throw new BadInput(
              "%s has changed since the run began, and the run's folder has no copy of it. Put it back, or start a new run"
                  .formatted(
                      pack.names().size() == 1
                          ? pack.paths().getFirst()
                          : "a file in " + pack.parent()));
        }
      }
    }
    return ProgramSimulation.local(manifest, store, intact);
  }

  private static boolean isUnchanged(Pack pack, Path folder, ContentStore store)
      throws IOException {
    return pack.paths().stream().allMatch(path -> Files.exists(folder.resolve(path)))
        && Pack.of(folder, pack.parent(), pack.names(), store).key().equals(pack.key());
  }
}
