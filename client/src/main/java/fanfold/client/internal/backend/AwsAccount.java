package fanfold.client.internal.backend;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.RunStoppedException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.crt.CRT;
import software.amazon.awssdk.crt.io.EventLoopGroup;
import software.amazon.awssdk.crt.io.HostResolver;
import software.amazon.awssdk.http.crt.AwsCrtAsyncHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.lambda.LambdaAsyncClient;
import software.amazon.awssdk.services.lambda.LambdaAsyncClientBuilder;
import software.amazon.awssdk.services.lambda.model.GetFunctionConfigurationResponse;

/** The way into a user's AWS account. Credentials and region are found once, before any fan-out. */
public final class AwsAccount implements AutoCloseable {
  private static final Duration LOOKUP_TIME = Duration.ofSeconds(10);

  private final AtomicBoolean open = new AtomicBoolean(true);
  private final Cloud cloud;
  private final Region region;
  private final LambdaAsyncClient lambda;

  /**
   * Makes no call yet.
   *
   * @throws RunStoppedException if there is no region, or there are no credentials
   */
  public AwsAccount(Cloud cloud) {
    this.cloud = cloud;
    region = regionOf(cloud);
    LambdaAsyncClientBuilder builder =
        LambdaAsyncClient.builder()
            .region(region)
            .credentialsProvider(credentialsOf(cloud))
            // A retry inside the SDK would be a call that the budget never saw.
            .overrideConfiguration(config -> config.retryStrategy(AwsRetryStrategy.doNotRetry()))
            // Each call sets its own time limit. The CRT's health monitor would also end silent
            // calls, but it takes half a core to watch 3,000 connections.
            .httpClientBuilder(
                AwsCrtAsyncHttpClient.builder()
                    .maxConcurrency(cloud.concurrency().orElse(Cloud.DEFAULT_WINDOW))
                    .useTrustStoreSystemProperties(true)
                    .connectionTimeout(Duration.ofSeconds(15))
                    .connectionAcquisitionTimeout(Duration.ofSeconds(60)));
    cloud.endpoint().ifPresent(builder::endpointOverride);
    synchronized (AwsAccount.class) {
      lambda = builder.build();
    }
    // Otherwise the CRT would drop every reply from the moment of a Ctrl-C.
    CRT.acquireShutdownRef();
  }

  /**
   * Finds the region alone.
   *
   * @throws RunStoppedException if none is set
   */
  public static Region regionOf(Cloud cloud) {
    try {
      DefaultAwsRegionProviderChain.Builder chain = DefaultAwsRegionProviderChain.builder();
      cloud.profile().ifPresent(chain::profileName);
      return cloud.region().map(Region::of).orElseGet(() -> chain.build().getRegion());
    } catch (RuntimeException e) {
      throw new RunStoppedException(
          "no AWS region is set. Pass --region, or run `aws configure`", e);
    }
  }

  /**
   * Finds the credentials alone.
   *
   * @throws RunStoppedException if there are none
   */
  public static AwsCredentialsProvider credentialsOf(Cloud cloud) {
    // The default chain would swallow a broken profile's error, and fall back on another identity.
    Optional<String> profile = cloud.profile().or(AwsAccount::profileInEnvironment);
    AwsCredentialsProvider source =
        profile.isPresent()
            ? ProfileCredentialsProvider.create(profile.get())
            : DefaultCredentialsProvider.builder().build();
    // Credentials can also run out in the middle of a run, when the SDK comes to refresh them.
    AwsCredentialsProvider explained =
        () -> {
          try {
            return source.resolveCredentials();
          } catch (RuntimeException e) {
            String cause =
                profile
                    .map(
                        name ->
                            "the AWS profile %s gives no credentials (%s)".formatted(name, gist(e)))
                    .orElse("no AWS credentials were found");
            throw new RunStoppedException(
                cause + ". Run `aws configure` or `aws sso login`, or pass --profile", e);
          }
        };
    explained.resolveCredentials();
    return explained;
  }

  /** Says, for instance: {@code fanfold:live in us-east-1}. */
  public String whereabouts() {
    return cloud.function() + " in " + region + cloud.endpoint().map(at -> " at " + at).orElse("");
  }

  /** Empty if the caller may not ask, or for any other reason that a call will then show. */
  public Optional<GetFunctionConfigurationResponse> configuration() {
    return lookUp(
        client ->
            client.getFunctionConfiguration(
                request ->
                    request
                        .functionName(cloud.function())
                        .overrideConfiguration(config -> config.apiCallTimeout(LOOKUP_TIME))));
  }

  /** How many calls the account's functions without a reservation may have in flight together. */
  public OptionalInt unreservedConcurrency() {
    return lookUp(
            client ->
                client.getAccountSettings(
                    request ->
                        request.overrideConfiguration(
                            config -> config.apiCallTimeout(LOOKUP_TIME))))
        .map(settings -> settings.accountLimit())
        .map(limit -> limit.unreservedConcurrentExecutions())
        .map(OptionalInt::of)
        .orElse(OptionalInt.empty());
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
      // The CRT's shared threads would otherwise hold up the exit of the JVM for over a second.
      synchronized (AwsAccount.class) {
        HostResolver.closeStaticDefault();
        EventLoopGroup.closeStaticDefault();
      }
      CRT.releaseShutdownRef();
    }
  }

  private <T> Optional<T> lookUp(Function<LambdaAsyncClient, CompletableFuture<T>> question) {
    try {
      return Optional.of(question.apply(lambda).join());
    } catch (CompletionException _) {
      return Optional.empty();
    }
  }

  private static Optional<String> profileInEnvironment() {
    return Optional.ofNullable(System.getenv("AWS_PROFILE"))
        .filter(name -> !name.isBlank() && System.getenv("AWS_ACCESS_KEY_ID") == null);
  }

  // After its first colon, the SDK's message may list the whole profile file.
  private static String gist(RuntimeException e) {
    return String.valueOf(e.getMessage())
        .lines()
        .findFirst()
        .orElse("")
        .split(": ProfileFile", -1)[0];
  }
}
