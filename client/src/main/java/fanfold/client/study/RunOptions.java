package fanfold.client.study;

import fanfold.client.internal.session.RunSession;
import fanfold.client.internal.store.RunStore;
import fanfold.client.run.Venue;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where a study plays, where it is kept and who hears of it. None of this changes its result.
 *
 * @param session an open session, which replaces the venue and the folder
 */
record RunOptions(
    Venue venue, @Nullable Path folder, @Nullable RunSession session, StudyListener listener) {
  static final RunOptions DEFAULT =
      new RunOptions(new Venue.Local(), null, null, new StudyListener() {});

  RunOptions on(Venue other) {
    return new RunOptions(other, folder, null, listener);
  }

  RunOptions keptIn(Path other) {
    return new RunOptions(venue, other, null, listener);
  }

  RunOptions in(RunSession open) {
    return new RunOptions(venue, folder, open, listener);
  }

  RunOptions reportingTo(StudyListener other) {
    return new RunOptions(venue, folder, session, other);
  }

  Path folderToResume() {
    if (folder == null) {
      throw new BadInput("the study has no folder to resume; name one with keptIn or Study.from");
    }
    return folder;
  }

  /** Opens a session for any number of runs. It cannot resume a folder that holds a single run. */
  RunSession open(Catalog catalog) {
    return open(catalog, Optional.empty());
  }

  /** Does one run in the open session, or else in a session of its own. */
  Outcome withSession(
      Catalog catalog, StudyRequest request, BiFunction<RunSession, StudyLog, Outcome> run) {
    if (session != null) {
      return StudyFolder.keep(session, false, request, run);
    }
    try (RunSession own = open(catalog, Optional.of(request))) {
      return StudyFolder.keep(own, true, request, run);
    }
  }

  private RunSession open(Catalog catalog, Optional<StudyRequest> request) {
    RunStore store =
        folder == null ? RunStore.none() : StudyFolder.storeIn(folder, catalog, request);
    return new RunSession(catalog, venue, OptionalInt.empty(), store, listener);
  }
}
