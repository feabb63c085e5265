package fanfold.client.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.internal.session.RunSession;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.RunStore;
import fanfold.client.internal.store.StoredResult;
import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.Dimension;
import fanfold.core.LogRange;
import fanfold.core.Objective;
import fanfold.core.Range;
import fanfold.core.Ranking;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The files that let a program resume a run folder: the study's request, and its outcome. */
final class StudyFolder {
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

  /**
   * Holds the mapper, so that a run without a folder does not pay for setting it up. A field that
   * an earlier release did not write is read as empty, false, 0 or null.
   */
  private static final class Codec {
    private static final JsonSetter.Value EMPTY = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY);

    static final JsonMapper MAPPER =
        Wire.mapperForExactSums()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .withConfigOverride(List.class, lists -> lists.setNullHandling(EMPTY))
            .withConfigOverride(Map.class, maps -> maps.setNullHandling(EMPTY))
            .addMixIn(Objective.class, NamedObjectives.class)
            .addMixIn(Dimension.class, NamedDimensions.class)
            .build();
  }

  private StudyFolder() {}

  static StudyRequest requestIn(Path folder) {
    return storedRequest(folder)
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
  static RunStore storeIn(Path path, Catalog catalog, Optional<StudyRequest> request) {
    boolean resumes = RunFolder.holdsRun(path);
    boolean searches = request.filter(each -> each.task() instanceof Task.Search).isPresent();
    try {
      RunStore store =
          resumes
              ? RunStore.resuming(path, StagedSearch.VERSION)
              : new RunStore(
                  () -> RunFolder.create(path), List.of(), searches ? StagedSearch.VERSION : 0);
      try {
        if (resumes) {
          goOn(store, path, request);
        }
        catalog.own().ifPresent(store::keepCode);
        return store;
      } catch (RuntimeException | IOException e) {
        store.close();
        throw e;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Does a run. Its request and outcome are kept in the folder if the session was opened for this
   * run alone, or if it is the first work of a command.
   */
  static Outcome keep(
      RunSession session,
      boolean alone,
      StudyRequest request,
      BiFunction<RunSession, StudyLog, Outcome> run) {
    RunStore store = session.store();
    request.spec().values().filter(DataStore::isReference).forEach(store::keepData);
    boolean beginsCommand = !store.arguments().isEmpty() && !session.hasStarted();
    if (!store.keepsFolder() || !(alone || beginsCommand)) {
      return run.apply(session, new StudyLog());
    }
    // A command's fingerprint needs the rounds, so a command replays them from the journal. It
    // takes the stored outcome only if the search's version has changed.
    Optional<Outcome> stored =
        store
            .result()
            .filter(_ -> alone || store.searchChanged())
            .flatMap(result -> outcomeIn(result, store.searchChanged()));
    if (stored.isPresent()) {
      return stored.get();
    }
    store.keepStudy(Codec.MAPPER.writeValueAsString(request));
    StudyLog log = new StudyLog();
    Outcome outcome = run.apply(session, log);
    try {
      new StoredResult(store.folder().orElseThrow())
          .saveOutcome(Codec.MAPPER.writeValueAsString(outcome), log.files());
    } catch (IOException _) {
      // The journal holds the same tallies, so a full disk must not cost the caller its result.
    }
    return outcome;
  }

  private static void goOn(RunStore store, Path path, Optional<StudyRequest> request)
      throws IOException {
    Optional<StudyRequest> stored = storedRequest(path);
    if (request.isPresent()
        && request.get().task() instanceof Task.Fixed(long total)
        && stored.filter(request.get()::extendsRun).isPresent()) {
      store.extendTo(total);
    } else if (!stored.equals(request) || (request.isEmpty() && !store.arguments().isEmpty())) {
      throw new BadInput(path + " holds another run. Resume that one, or name a new folder");
    }
  }

  private static Optional<Outcome> outcomeIn(StoredResult result, boolean searchChanged) {
    Path file = result.folder().path().resolve(StoredResult.OUTCOME);
    Optional<Outcome> outcome = result.outcome().map(json -> decode(file, json, Outcome.class));
    if (outcome.isEmpty() && searchChanged && Files.exists(file)) {
      throw new BadInput(file + " is damaged, and the search that gave it has changed since");
    }
    return outcome;
  }

  private static Optional<StudyRequest> storedRequest(Path folder) {
    Path file = folder.resolve(RunFolder.STUDY);
    try {
      return Files.exists(file)
          ? Optional.of(
              decode(file, new String(Files.readAllBytes(file), UTF_8), StudyRequest.class))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static <T> T decode(Path file, String json, Class<T> type) {
    try {
      return Codec.MAPPER.readValue(json, type);
    } catch (JacksonException e) {
      throw new BadInput(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }
}
