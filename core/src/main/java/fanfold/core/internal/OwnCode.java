package fanfold.core.internal;

import fanfold.core.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a user brings to be played: a jar of simulations, or an outside program. */
public interface OwnCode {
  List<Simulation> simulations();

  /** The candidates that compare its versions. Code of one version has one, which sets nothing. */
  List<Map<String, String>> versions();

  /** Identifies the code in a run folder and its journal. */
  String fingerprint();

  /** The content key by which a request names it. */
  String key();

  /** The files that the function needs for it, by their content keys. */
  Map<String, Path> uploads();

  /** The files that a run folder keeps of it, by their names there. */
  Map<String, Path> copies();

  /** The installed simulations and these. */
  default Catalog catalog() {
    return Catalog.installed().with(this);
  }
}
