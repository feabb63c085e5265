package fanfold.client.internal.backend;

import com.sun.management.UnixOperatingSystemMXBean;
import fanfold.client.backend.Cloud;
import fanfold.client.backend.FunctionSettings;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.ColdStart;
import fanfold.client.internal.dispatch.Cost;
import fanfold.client.internal.dispatch.Tariff;
import fanfold.core.BadInput;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Host;
import fanfold.core.internal.Ping;
import fanfold.core.internal.Reply;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import fanfold.core.text.Fingerprint;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.model.Architecture;
import software.amazon.awssdk.services.lambda.model.FunctionConfiguration;
import software.amazon.awssdk.services.lambda.model.InvokeRequest;
import software.amazon.awssdk.services.lambda.model.InvokeResponse;
import software.amazon.awssdk.services.lambda.model.LogType;
import software.amazon.awssdk.services.lambda.model.SnapStartOptimizationStatus;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Runs each batch in one synchronous call of a Lambda function. */
public final class LambdaBackend implements Backend {
  private static final double SHARE_OF_QUOTA = 0.9;
  private static final int CALLS_A_SECOND_FOR_EACH_SLOT = 10;
  private static final int FILES_FOR_OTHER_USES = 100;

  private static final Duration TIME_IN_TRANSIT = Duration.ofSeconds(5);

  private final AwsAccount account;
  private final String build;
  private final FaultClassifier faults;
  private final int window;

  // Signing and sending take most of the client's time, so the cores share them. Nothing is queued:
  // when all threads are busy the caller sends, so a call that counts as in flight is on its way.
  private final ThreadPoolExecutor senders =
      new ThreadPoolExecutor(
          0,
          Math.max(1, Runtime.getRuntime().availableProcessors() - 1),
          1,
          TimeUnit.MINUTES,
          new SynchronousQueue<>(),
          Thread.ofPlatform().name("fanfold-sender-", 1).daemon().factory(),
          (task, _) -> task.run());
  private volatile @Nullable FunctionSettings settings;
  private volatile @Nullable Host lastHost;
  private volatile Optional<String> code = Optional.empty();

  /** Waits for the function's settings and the account's quota. */
  public LambdaBackend(AwsAccount account, String build) {
    this.account = account;
    this.build = build;
    faults = new FaultClassifier(account.whereabouts());
    settings =
        account
            .configuration()
            .answer()
            .filter(live -> live.memorySize() != null && live.timeout() != null)
            .map(
                live ->
                    new FunctionSettings(
                        live.memorySize(),
                        Duration.ofSeconds(live.timeout()),
                        live.architectures().contains(Architecture.ARM64)))
            .orElse(null);
    int wanted =
        account.cloud().concurrency().orElseGet(() -> windowFor(account.unreservedConcurrency()));
    window = Math.clamp(filesLeftToOpen() - FILES_FOR_OTHER_USES, 1, wanted);
  }

  /** Leaves a tenth of the quota to the account's other functions. */
  public static int windowFor(OptionalInt quota) {
    return Math.clamp(
        (long) (quota.orElse(Integer.MAX_VALUE) * SHARE_OF_QUOTA), 1, Cloud.DEFAULT_WINDOW);
  }

  /**
   * The function's settings as Lambda reports them, or else as the first reply showed them. Until
   * either is known, they are the template's.
   */
  public FunctionSettings settings() {
    FunctionSettings known = settings;
    return known != null ? known : FunctionSettings.USUAL;
  }

  public boolean knowsSettings() {
    return settings != null;
  }

  /** A function is taken to have SnapStart, as in the template, unless Lambda says otherwise. */
  public ColdStart coldStart() {
    boolean off =
        account
            .configuration()
            .answer()
            .map(FunctionConfiguration::snapStart)
            .filter(snapStart -> snapStart.optimizationStatus() == SnapStartOptimizationStatus.OFF)
            .isPresent();
    return off ? ColdStart.WITHOUT_SNAPSHOT : ColdStart.RESTORE;
  }

  /** Whether a reply has shown that the function runs this client's code. */
  public boolean isVerified() {
    return lastHost().filter(host -> host.build().equals(build)).isPresent();
  }

  /** Where the latest reply came from, whether or not its build matched. */
  public Optional<Host> lastHost() {
    return Optional.ofNullable(lastHost);
  }

  /**
   * Has later calls name this uploaded jar or program. Empty calls do not, so that they stay cheap.
   */
  public void use(String codeKey) {
    code = Optional.of(codeKey);
  }

  @Override
  public int window() {
    return window;
  }

  @Override
  public int callsPerSecond() {
    double slots =
        account.unreservedConcurrency().stream()
            .mapToDouble(quota -> SHARE_OF_QUOTA * quota)
            .findAny()
            .orElse(Math.max(window, Cloud.DEFAULT_WINDOW));
    return (int) (CALLS_A_SECOND_FOR_EACH_SLOT * Math.max(1, slots));
  }

  @Override
  public Optional<Tariff> tariff() {
    return Optional.of(
        Tariff.of(account.cloud().prices().in(account.region(), settings()), settings()));
  }

  @Override
  public CompletableFuture<CallOutcome> call(Batch batch, TimeLimits limits) {
    return CompletableFuture.completedFuture(batch)
        .thenComposeAsync(each -> invoke(each, limits), senders);
  }

  @Override
  public void close() {
    senders.shutdown();
    account.close();
  }

  private CompletableFuture<CallOutcome> invoke(Batch batch, TimeLimits limits) {
    String json = Wire.write(batch);
    String payload = Wire.withLimits(json, limits);
    Tariff tariff = tariff().orElseThrow();
    // A call may wait in a queue before it starts, so its own time limit says little here.
    Duration callTimeout = tariff.longestBill(TimeLimits.NONE).plus(TIME_IN_TRANSIT);
    InvokeRequest request =
        InvokeRequest.builder()
            .functionName(account.cloud().function())
            .payload(
                SdkBytes.fromUtf8String(
                    code.filter(_ -> !batch.simulation().equals(Ping.NAME))
                        .map(key -> Wire.withCode(payload, key))
                        .orElse(payload)))
            .logType(LogType.TAIL)
            .overrideConfiguration(config -> config.apiCallTimeout(callTimeout))
            .build();
    String batchKey = Fingerprint.of(json);
    Cost worstCase = Cost.atMost(tariff.worstCaseUsd(limits));
    long start = System.nanoTime();
    return account
        .lambda()
        .invoke(request)
        .handle(
            (response, error) -> {
              Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
              return error != null
                  ? faults.ofRequest(
                      error, BilledCost.ofServerError(elapsed, tariff, limits), worstCase)
                  : outcomeOf(
                      response,
                      batchKey,
                      BilledCost.of(response.logResult(), elapsed, tariff, limits),
                      worstCase);
            });
  }

  private CallOutcome outcomeOf(InvokeResponse response, String key, Cost cost, Cost worstCase) {
    byte[] payload =
        response.payload() == null ? new byte[0] : response.payload().asByteArrayUnsafe();
    if (response.functionError() != null) {
      return faults.ofFunction(payload, cost);
    }
    Reply reply;
    try {
      reply = Wire.read(payload, Reply.class);
    } catch (BadInput e) {
      return unreadable(payload, e, cost);
    }
    Host host = reply.host();
    lastHost = host;
    if (settings == null) {
      settings =
          new FunctionSettings(
              host.memoryMb(),
              Duration.ofSeconds(Math.ceilDiv(host.millisLeft(), 1000)),
              host.architecture().equals("aarch64"));
    }
    if (!host.build().equals(build)) {
      return stale(host.build(), cost);
    } else if (!reply.batch().equals(key)) {
      return new CallOutcome.Failed("the reply to another batch", worstCase);
    }
    Duration work = Duration.ofNanos(reply.workMicros() * 1000);
    return new CallOutcome.Answered(reply.tallies(), work, host.environment(), host.cold(), cost);
  }

  private CallOutcome unreadable(byte[] payload, BadInput problem, Cost cost) {
    try {
      // Another build may well answer in another format.
      String theirs = JsonMapper.shared().readTree(payload).at("/host/build").asString(build);
      if (!theirs.equals(build)) {
        return stale(theirs, cost);
      }
    } catch (JacksonException _) {
      // The reply is not JSON, so it names no build.
    }
    return new CallOutcome.Failed("an answer that is " + problem.getMessage(), cost);
  }

  private CallOutcome stale(String theirs, Cost cost) {
    String message =
        "%s runs build %s, but this client is build %s. Redeploy with `fanfold deploy`"
            .formatted(account.whereabouts(), theirs, build);
    return new CallOutcome.Fatal(new RunStoppedException(message), cost);
  }

  private static long filesLeftToOpen() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            && unix.getMaxFileDescriptorCount() > 0
        ? unix.getMaxFileDescriptorCount() - unix.getOpenFileDescriptorCount()
        : Integer.MAX_VALUE;
  }
}
