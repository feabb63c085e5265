package fanfold.client.study;

import fanfold.client.internal.store.RunFolder;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.SimulationJar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The code that a study plays: a catalog of simulations, and the user's jar if there is one. */
record Source(Catalog catalog, Optional<SimulationJar> jar) {
  static Source of(SimulationJar jar) {
    return new Source(jar.catalog(), Optional.of(jar));
  }

  static Source of(Simulation simulation) {
    List<Simulation> others =
        Catalog.installed().simulations().stream()
            .filter(other -> !other.getClass().equals(simulation.getClass()))
            .toList();
    return new Source(new Catalog(others).with(List.of(simulation)), Optional.empty());
  }

  /** With the jar and the data that a run folder keeps, if it keeps any. */
  static Source in(Path folder) {
    DataStore.copiesIn(folder).forEach(DataStore::load);
    Path kept = folder.resolve(RunFolder.JAR);
    return Files.exists(kept)
        ? of(SimulationJar.open(kept))
        : new Source(Catalog.installed(), Optional.empty());
  }
}
