package fanfold.client.internal.backend;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.RunStoppedException;
import java.net.URI;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.crt.CRT;
import software.amazon.awssdk.crt.CrtResource;
import software.amazon.awssdk.http.crt.AwsCrtAsyncHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.lambda.LambdaAsyncClient;
import software.amazon.awssdk.services.lambda.LambdaAsyncClientBuilder;
import software.amazon.awssdk.services.lambda.model.FunctionConfiguration;
import software.amazon.awssdk.services.lambda.model.GetAccountSettingsResponse;
import software.amazon.awssdk.services.lambda.model.GetFunctionConfigurationResponse;
import software.amazon.awssdk.services.lambda.model.GetFunctionResponse;

/**
 * The connection to a user's AWS account. Credentials and region are found once, before any call.
 */
public final class AwsAccount implements AutoCloseable {
  private static final Duration LOOKUP_TIME = Duration.ofSeconds(8);

  private static int accountsOpen;

  private final AtomicBoolean open = new AtomicBoolean(true);
  private final Cloud cloud;
  private final Region region;
  private final AwsCredentialsProvider credentials;
  private final LambdaAsyncClient lambda;
  private final CompletableFuture<Lookup<GetAccountSettingsResponse>> settings;
  private final CompletableFuture<Lookup<FunctionConfiguration>> configuration;

  /**
   * Starts to look up the account's quota and the function's settings, which is free.
   *
   * @throws RunStoppedException if there is no region, or there are no credentials
   */
  public AwsAccount(Cloud cloud) {
    this.cloud = cloud;
    region = AwsSettings.region(cloud);
    URI endpoint =
        AwsSettings.endpoint(cloud)
            .orElseGet(() -> URI.create("https://lambda." + region + ".amazonaws.com"));
    credentials = AwsSettings.credentials(cloud);
    LambdaAsyncClientBuilder builder =
        LambdaAsyncClient.builder()
            .region(region)
            .credentialsProvider(credentials)
            // A retry inside the SDK would be a call that the cost cap never saw.
            .overrideConfiguration(config -> config.retryStrategy(AwsRetryStrategy.doNotRetry()))
            // Each call sets its own time limit. The CRT's health monitor would also end silent
            // calls, but it takes half a core to watch 3,000 connections.
            .httpClientBuilder(
                AwsCrtAsyncHttpClient.builder()
                    .maxConcurrency(cloud.concurrency().orElse(Cloud.DEFAULT_WINDOW))
                    .useTrustStoreSystemProperties(true)
                    .proxyConfiguration(Proxies.forEndpoint(endpoint))
                    .connectionTimeout(Duration.ofSeconds(15))
                    .connectionAcquisitionTimeout(Duration.ofSeconds(60)));
    cloud.endpoint().ifPresent(builder::endpointOverride);
    synchronized (AwsAccount.class) {
      lambda = builder.build();
      accountsOpen++;
    }
    // Otherwise the CRT would drop every reply from the moment of a Ctrl-C.
    CRT.acquireShutdownRef();
    settings =
        Lookup.of(
            lambda.getAccountSettings(
                request -> request.overrideConfiguration(AwsAccount::promptly)));
    configuration = lookUpConfiguration(lambda, cloud.function());
  }

  /** Unpacks and loads the transport's native library. It calls nothing. */
  public static void loadTransport() {
    var _ = CRT.getArchIdentifier();
  }

  /** Says, for instance: {@code fanfold:live in us-east-1}. */
  public String whereabouts() {
    return cloud.function() + " in " + region + cloud.endpoint().map(at -> " at " + at).orElse("");
  }

  public String region() {
    return region.id();
  }

  public Lookup<FunctionConfiguration> configuration() {
    return configuration.join();
  }

  public Lookup<GetAccountSettingsResponse> settings() {
    return settings.join();
  }

  /** How many calls the account's functions without a reservation may have in flight together. */
  public OptionalInt unreservedConcurrency() {
    return settings()
        .answer()
        .map(GetAccountSettingsResponse::accountLimit)
        .map(limit -> limit.unreservedConcurrentExecutions())
        .map(OptionalInt::of)
        .orElse(OptionalInt.empty());
  }

  /**
   * Whether the function is a stand-in that runs on this machine's processor, whatever its settings
   * say.
   */
  public boolean isOnThisMachine() {
    return isLocalStack() || AwsSettings.endpoint(cloud).filter(Proxies::isLoopback).isPresent();
  }

  /** LocalStack marks its answers with a header. */
  public boolean isLocalStack() {
    return settings()
        .answer()
        .flatMap(answer -> answer.sdkHttpResponse().firstMatchingHeader("x-localstack"))
        .isPresent();
  }

  AwsCredentialsProvider credentials() {
    return credentials;
  }

  Cloud cloud() {
    return cloud;
  }

  LambdaAsyncClient lambda() {
    return lambda;
  }

  @Override
  public void close() {
    if (open.getAndSet(false)) {
      lambda.close();
      endSharedThreadsIfLast();
      CRT.releaseShutdownRef();
    }
  }

  /**
   * Waits briefly for the CRT's shared threads to end. If they are still running when the JVM
   * exits, the exit takes over a second longer.
   */
  private static synchronized void endSharedThreadsIfLast() {
    if (--accountsOpen == 0) {
      CompletableFuture.runAsync(
              CrtResource::waitForNoResources, Thread.ofPlatform().daemon()::start)
          .exceptionally(_ -> null)
          .completeOnTimeout(null, 300, TimeUnit.MILLISECONDS)
          .join();
    }
  }

  private static CompletableFuture<Lookup<FunctionConfiguration>> lookUpConfiguration(
      LambdaAsyncClient lambda, String function) {
    return Lookup.of(
            lambda
                .getFunctionConfiguration(
                    request ->
                        request.functionName(function).overrideConfiguration(AwsAccount::promptly))
                .thenApply(AwsAccount::configurationIn))
        // LocalStack's GetFunctionConfiguration does not resolve aliases. GetFunction does, but
        // needs a wider permission, so it is only the fallback.
        .thenCompose(
            first ->
                !first.isMissing()
                    ? CompletableFuture.completedFuture(first)
                    : Lookup.of(
                            lambda
                                .getFunction(
                                    request ->
                                        request
                                            .functionName(function)
                                            .overrideConfiguration(AwsAccount::promptly))
                                .thenApply(GetFunctionResponse::configuration))
                        .thenApply(second -> second.answer().isPresent() ? second : first));
  }

  private static FunctionConfiguration configurationIn(GetFunctionConfigurationResponse live) {
    return FunctionConfiguration.builder()
        .version(live.version())
        .runtime(live.runtimeAsString())
        .architecturesWithStrings(live.architecturesAsStrings())
        .memorySize(live.memorySize())
        .timeout(live.timeout())
        .state(live.stateAsString())
        .stateReason(live.stateReason())
        .snapStart(live.snapStart())
        .environment(live.environment())
        .build();
  }

  private static void promptly(AwsRequestOverrideConfiguration.Builder request) {
    request.apiCallTimeout(LOOKUP_TIME);
  }
}
