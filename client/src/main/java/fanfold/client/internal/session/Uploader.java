package fanfold.client.internal.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.backend.Lookup;
import fanfold.client.internal.backend.UploadBucket;
import fanfold.client.internal.code.JarWriter;
import fanfold.client.internal.code.Portability;
import fanfold.client.internal.dispatch.LambdaPlanner;
import fanfold.client.internal.rounds.Batches;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.DataStore;
import fanfold.core.internal.OwnCode;
import fanfold.core.internal.Sha256;
import fanfold.core.internal.program.Manifest;
import fanfold.core.internal.program.Pack;
import fanfold.core.internal.program.ProgramSimulation;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts the user's code and data in the function's bucket, before the first round that needs them.
 * It is thread-safe.
 */
final class Uploader implements AutoCloseable {
  /** The time that a new environment may need to fetch anything at all, and then for each byte. */
  private static final double SECONDS_TO_FETCH = 4;

  private static final double BYTES_A_SECOND = 30e6;

  private static final double COSTLY_SECONDS = 0.1;

  private final Set<String> sent = new HashSet<>();
  private final Catalog catalog;
  private final AwsAccount account;
  private final LambdaBackend function;
  private final LambdaPlanner planner;
  private final Consumer<String> notes;
  private volatile @Nullable UploadBucket bucket;
  private @Nullable OwnCode code;
  private long bytesToFetch;

  Uploader(
      Catalog catalog,
      AwsAccount account,
      LambdaBackend function,
      LambdaPlanner planner,
      Consumer<String> notes) {
    this.notes = notes;
    this.catalog = catalog;
    this.account = account;
    this.function = function;
    this.planner = planner;
  }

  /**
   * Uploads what these rounds need, and gives calls the time to fetch it.
   *
   * @throws BadInput if a program cannot run in the function
   */
  synchronized void sendFor(List<Round> rounds) {
    for (Round round : rounds) {
      if (!catalog.isBuiltIn(round.simulation())) {
        send(round);
      }
    }
  }

  /**
   * Whether fetching the uploads makes a new environment's first call cost much more than a
   * SnapStart restore alone.
   */
  synchronized boolean isCostlyToFetch() {
    return bytesToFetch / BYTES_A_SECOND > COSTLY_SECONDS;
  }

  @Override
  public void close() {
    UploadBucket open = bucket;
    if (open != null) {
      open.close();
    }
  }

  private void send(Round round) {
    Optional<ProgramSimulation> program = catalog.program(round.simulation());
    Map<String, IOSupplier<InputStream>> content = new HashMap<>();
    if (code == null) {
      program.ifPresent(this::requireFit);
      code =
          catalog
              .own()
              .orElseGet(
                  () ->
                      JarWriter.ofClasses(
                          catalog.simulations().stream()
                              .filter(each -> !catalog.isBuiltIn(each.name()))
                              .toList()));
      bytesToFetch =
          program
              .map(each -> each.manifest().files().stream().mapToLong(Pack::bytes).sum())
              .orElse(
                  code.uploads().values().stream().mapToLong(file -> file.toFile().length()).sum());
    }
    if (!sent.contains(code.key())) {
      code.uploads().forEach((key, file) -> content.put(key, () -> Files.newInputStream(file)));
    }
    for (String reference :
        DataStore.referencesIn(Batches.of(round), catalog.named(round.simulation()))) {
      byte[] data = DataStore.bytesOf(reference);
      content.put(DataStore.keyIn(reference), () -> new ByteArrayInputStream(data));
      bytesToFetch += sent.contains(DataStore.keyIn(reference)) ? 0 : data.length;
    }
    for (String text :
        program.map(each -> each.textsToUpload(Batches.of(round))).orElse(Set.of())) {
      content.put(
          Sha256.keyOf(text.getBytes(UTF_8)), () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
    content.keySet().removeAll(sent);
    if (!content.isEmpty()) {
      bucket().put(content, notes);
      sent.addAll(content.keySet());

      function.use(code.key());
      planner.allow(
          SECONDS_TO_FETCH
              + bytesToFetch / BYTES_A_SECOND
              + program.map(each -> each.longestStart().toMillis() / 1e3).orElse(0.0));
    }
  }

  private UploadBucket bucket() {
    UploadBucket open = bucket;
    if (open == null) {
      Lookup<?> settings = account.configuration();
      open =
          UploadBucket.of(account)
              .orElseThrow(
                  () ->
                      new RunStoppedException(
                          settings.isMissing()
                              ? account.whereabouts()
                                  + " does not exist. Deploy it with `fanfold deploy`, or check --function and --region"
                              : settings.answer().isPresent()
                                  ? account.whereabouts()
                                      + " names no bucket for your code. Redeploy with `fanfold deploy`"
                                  : "cannot learn the bucket of %s (%s). Your own code needs lambda:GetFunctionConfiguration, and `fanfold doctor` checks the set-up"
                                      .formatted(account.whereabouts(), settings.problem())));
      bucket = open;
    }
    return open;
  }

  private void requireFit(ProgramSimulation program) {
    Manifest.Needs needs = program.manifest().needs();
    String deployed = function.settings().arm() ? "arm64" : "x86_64";
    String here = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64";
    Portability.require(needs, account.isOnThisMachine() ? here : deployed);
    if (needs.processors().values().stream().anyMatch(each -> !each.equals(deployed))) {
      notes.accept(
          "This stand-in runs on this machine's processor. On AWS, the program needs `fanfold deploy --architecture "
              + here
              + "`.");
    }
    long needed = (long) Math.ceil(program.longestStart().toMillis() / 1e3 + SECONDS_TO_FETCH);
    if (function.knowsSettings() && needed > function.settings().timeout().toSeconds()) {
      throw new BadInput(
          "with its --timeout, a trial needs calls of %s s, and the function allows %s. Lower it, or run `fanfold deploy --timeout %1$s`"
              .formatted(needed, function.settings().timeout().toSeconds()));
    }
  }
}
