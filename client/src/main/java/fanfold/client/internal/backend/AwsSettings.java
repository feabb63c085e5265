package fanfold.client.internal.backend;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.RunStoppedException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;

/** Finds the profile, region, endpoint and credentials in the order that the AWS CLI uses. */
public final class AwsSettings {
  /** Profile settings that give credentials, and the command that renews them. */
  private static final Map<String, String> REMEDIES =
      Map.of(
          "login_session", "Sign in again with `aws login`",
          "sso_session", "Sign in again with `aws sso login`",
          "sso_start_url", "Sign in again with `aws sso login`",
          "role_arn", "Check the role, and the credentials of its source profile",
          "credential_process", "Check its credential_process, which may need `aws sso login`");

  private static final String USUAL_REMEDY =
      "Run `aws configure`, `aws login` or `aws sso login`, or pass --profile";

  private AwsSettings() {}

  /** Empty for the default profile. */
  public static Optional<String> profile(Cloud cloud) {
    return cloud.profile().or(() -> variable("AWS_PROFILE", "AWS_DEFAULT_PROFILE"));
  }

  /**
   * Finds the region.
   *
   * @throws RunStoppedException if none is set
   */
  public static Region region(Cloud cloud) {
    try {
      return cloud
          .region()
          .or(() -> Optional.ofNullable(System.getProperty("aws.region")))
          .or(() -> variable("AWS_REGION", "AWS_DEFAULT_REGION"))
          .map(Region::of)
          .orElseGet(
              () ->
                  DefaultAwsRegionProviderChain.builder()
                      .profileName(profile(cloud).orElse(null))
                      .build()
                      .getRegion());
    } catch (RuntimeException e) {
      throw new RunStoppedException(
          "no AWS region is set. Pass --region, or run `aws configure`", e);
    }
  }

  /** Empty for AWS itself. */
  public static Optional<URI> endpoint(Cloud cloud) {
    return cloud
        .endpoint()
        .or(() -> variable("AWS_ENDPOINT_URL_LAMBDA", "AWS_ENDPOINT_URL").map(URI::create));
  }

  /**
   * Finds the credentials.
   *
   * @throws RunStoppedException if there are none
   */
  public static AwsCredentialsProvider credentials(Cloud cloud) {
    Optional<String> profile = profileWithCredentials(cloud);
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
            throw new RunStoppedException(
                profile
                    .map(
                        name ->
                            "the AWS profile %s gives no credentials (%s). %s"
                                .formatted(name, gist(e), remedyFor(name).orElse(USUAL_REMEDY)))
                    .orElse("no AWS credentials were found. " + USUAL_REMEDY),
                e);
          }
        };
    explained.resolveCredentials();
    return explained;
  }

  // The SDK's default chain would swallow a profile's error, and fall back on another identity.
  private static Optional<String> profileWithCredentials(Cloud cloud) {
    if (cloud.profile().isPresent()
        || variable("AWS_ACCESS_KEY_ID", "AWS_WEB_IDENTITY_TOKEN_FILE").isPresent()) {
      return cloud.profile();
    }
    return profile(cloud).or(() -> remedyFor("default").map(_ -> "default"));
  }

  private static Optional<String> remedyFor(String profile) {
    try {
      return ProfileFile.defaultProfileFile().profile(profile).stream()
          .flatMap(found -> found.properties().keySet().stream())
          .flatMap(setting -> Stream.ofNullable(REMEDIES.get(setting)))
          .findFirst();
    } catch (IllegalArgumentException _) {
      return Optional.of("Correct the AWS config file");
    }
  }

  /** The first of these environment variables that has a value. */
  private static Optional<String> variable(String... names) {
    return Stream.of(names)
        .map(name -> System.getenv().getOrDefault(name, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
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
