package fanfold.client.study;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import fanfold.client.internal.search.Attempt;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.RunStore;
import fanfold.client.internal.store.StoredResult;
import fanfold.client.run.Session;
import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.Dimension;
import fanfold.core.LogRange;
import fanfold.core.Objective;
import fanfold.core.Range;
import fanfold.core.Ranking;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The files that let a program resume a run folder: the study's request, and its outcome. */
final class StudyFolder {
  private static final String REQUEST = "study.json";
  private static final String OUTCOME = StoredResult.STUDY;

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Objective.Order.class, name = "order"),
    @JsonSubTypes.Type(value = Objective.Numbers.class, name = "numbers"),
    @JsonSubTypes.Type(value = Objective.Mixed.class, name = "mixed")
  })
  private interface NamedObjectives {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
  @JsonSubTypes({
    @JsonSubTypes.Type(Range.class),
    @JsonSubTypes.Type(LogRange.class),
    @JsonSubTypes.Type(Choices.class),
    @JsonSubTypes.Type(Ranking.class)
  })
  private interface NamedDimensions {}

  /** Holds the mapper, so that a run without a folder does not pay for setting it up. */
  private static final class Codec {
    static final JsonMapper MAPPER =
        Wire.mapperForExactSums()
            .addMixIn(Objective.class, NamedObjectives.class)
            .addMixIn(Dimension.class, NamedDimensions.class)
            .build();
  }

  private StudyFolder() {}

  static StudyRequest requestIn(Path folder) {
    return read(folder.resolve(REQUEST), StudyRequest.class)
        .orElseThrow(
            () ->
                new BadInput(
                    RunFolder.holdsRun(folder)
                        ? folder
                            + " holds no single run or search of a study. Run the program or `fanfold resume` that made it again"
                        : folder + " is not a run folder"));
  }

  /**
   * A store for a new folder, or for one that holds the same request or a shorter run of it.
   * Without a request, the store is for a session of several runs.
   */
  static RunStore storeIn(Path path, Source source, Optional<StudyRequest> request) {
    boolean resumes = RunFolder.holdsRun(path);
    Optional<StudyRequest> stored =
        resumes ? read(path.resolve(REQUEST), StudyRequest.class) : request;
    boolean extended =
        stored.isPresent()
            && request.isPresent()
            && request.get().extendsRun(stored.get())
            && Files.exists(path.resolve(OUTCOME));
    if (!extended && !stored.equals(request)) {
      throw new BadInput(path + " holds another run. Resume that one, or name a new folder");
    }
    boolean searches = request.filter(each -> each.task() instanceof Task.Search).isPresent();
    try {
      RunStore store =
          resumes
              ? RunStore.resuming(path, StagedSearch.VERSION)
              : new RunStore(
                  () -> RunFolder.create(path), List.of(), searches ? StagedSearch.VERSION : 0);
      if (extended) {
        store.extend();
      }
      if (request.isEmpty()) {
        store.takeNoOffers();
      }
      return withJar(store, source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The outcome that a folder stores for this request, if the run has finished. */
  static Optional<Outcome> outcomeIn(Path folder, StudyRequest request) {
    return read(folder.resolve(REQUEST), StudyRequest.class)
        .filter(request::equals)
        .flatMap(_ -> read(folder.resolve(OUTCOME), Outcome.class));
  }

  /** Does a run. If it is the first of a session that keeps a folder, it is stored there. */
  static Outcome keep(
      Session session, StudyRequest request, Function<Consumer<Attempt>, Outcome> run) {
    RunStore store = session.store();
    request.spec().values().filter(DataStore::isReference).forEach(store::keepData);
    if (!store.keepsFolder() || !store.offer(REQUEST, Codec.MAPPER.writeValueAsString(request))) {
      return run.apply(_ -> {});
    }
    CandidateLog log = new CandidateLog();
    Outcome outcome = run.apply(log);
    try {
      RunFolder folder = store.folder().orElseThrow();
      Optional<String> candidates = log.csv();
      if (candidates.isPresent()) {
        folder.save(CandidateLog.FILE, candidates.get());
      }
      folder.save(OUTCOME, Codec.MAPPER.writeValueAsString(outcome));
    } catch (IOException _) {
      // The journal holds the same tallies, so a full disk must not cost the caller its result.
    }
    return outcome;
  }

  private static RunStore withJar(RunStore store, Source source) throws IOException {
    try {
      source.jar().ifPresent(store::keepJar);
      return store;
    } catch (BadInput e) {
      store.close();
      throw e;
    }
  }

  private static <T> Optional<T> read(Path file, Class<T> type) {
    try {
      return Files.exists(file)
          ? Optional.of(Codec.MAPPER.readValue(file, type))
          : Optional.empty();
    } catch (JacksonException e) {
      throw new BadInput(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }
}
