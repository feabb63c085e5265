package fanfold.client.internal.backend;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.internal.ContentStore;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.crt.AwsCrtHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.lambda.model.FunctionConfiguration;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/**
 * The bucket of a function's stack, which holds content under its hash. This class is thread-safe.
 */
public final class UploadBucket implements AutoCloseable {
  /**
   * The bucket deletes an object after seven days. One that is older than this is sent again, so
   * that it outlasts a run.
   */
  private static final Duration FRESH = Duration.ofDays(3);

  private static final int AT_ONCE = 16;
  private static final long WORTH_A_NOTE_BYTES = 5_000_000;

  private final String name;
  private final S3Client s3;

  private UploadBucket(String name, AwsAccount account) {
    this.name = name;
    // A Lambda endpoint within AWS does not serve S3. A stand-in, such as LocalStack, serves both.
    Optional<URI> standIn =
        AwsSettings.endpoint(account.cloud())
            .filter(
                at -> !String.valueOf(at.getHost()).matches(".*\\.(amazonaws\\.com(\\.cn)?|aws)"));
    S3ClientBuilder builder =
        S3Client.builder()
            .region(Region.of(account.region()))
            .credentialsProvider(account.credentials())
            .httpClientBuilder(
                AwsCrtHttpClient.builder()
                    .useTrustStoreSystemProperties(true)
                    .proxyConfiguration(
                        Proxies.forEndpoint(
                            standIn.orElse(
                                URI.create("https://s3." + account.region() + ".amazonaws.com"))))
                    .connectionTimeout(Duration.ofSeconds(15)))
            // The function checks each object's hash itself.
            .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
            .serviceConfiguration(
                settings ->
                    settings
                        .chunkedEncodingEnabled(false)
                        .pathStyleAccessEnabled(standIn.isPresent()));
    standIn.ifPresent(builder::endpointOverride);
    s3 = builder.build();
  }

  /** Empty if the function's settings cannot be read, or name no bucket. */
  public static Optional<UploadBucket> of(AwsAccount account) {
    return nameIn(account).map(name -> new UploadBucket(name, account));
  }

  public static Optional<String> nameIn(AwsAccount account) {
    return account
        .configuration()
        .answer()
        .map(FunctionConfiguration::environment)
        .map(environment -> environment.variables().get(ContentStore.BUCKET_VARIABLE));
  }

  /**
   * Uploads the content that the bucket lacks. A large upload is first announced to {@code notes}.
   *
   * @throws RunStoppedException if it cannot
   */
  public void put(Map<String, IOSupplier<InputStream>> byKey, Consumer<String> notes) {
    try {
      sideBySide(
          byKey.entrySet().stream(),
          each -> {
            if (!isFresh(each.getKey())) {
              put(each.getKey(), each.getValue(), notes);
            }
          });
    } catch (SdkException e) {
      throw new RunStoppedException(
          "cannot upload to the bucket %s (%s). Your own code needs s3:GetObject and s3:PutObject there"
              .formatted(name, e.getMessage()),
          e);
    }
  }

  /**
   * Deletes every object, since CloudFormation deletes only an empty bucket.
   *
   * @throws RunStoppedException if it cannot
   */
  public void empty() {
    try {
      sideBySide(
          s3.listObjectsV2Paginator(request -> request.bucket(name)).contents().stream(),
          object -> s3.deleteObject(request -> request.bucket(name).key(object.key())));
    } catch (NoSuchBucketException _) {
      // An earlier attempt has deleted the bucket.
    } catch (SdkException e) {
      throw new RunStoppedException(
          "cannot empty the bucket %s (%s). That needs s3:ListBucket and s3:DeleteObject"
              .formatted(name, e.getMessage()),
          e);
    }
  }

  @Override
  public void close() {
    s3.close();
  }

  /** Without the right to list the bucket, a missing object is denied like any other. */
  private boolean isFresh(String key) {
    try {
      return s3.headObject(request -> request.bucket(name).key(key))
          .lastModified()
          .plus(FRESH)
          .isAfter(Instant.now());
    } catch (S3Exception _) {
      return false;
    }
  }

  private static <T> void sideBySide(Stream<T> items, IOConsumer<T> action) {
    items
        .gather(
            Gatherers.mapConcurrent(
                AT_ONCE,
                item -> {
                  Uncheck.accept(action, item);
                  return item;
                }))
        .forEach(_ -> {});
  }

  private void put(String key, IOSupplier<InputStream> content, Consumer<String> notes)
      throws IOException {
    Path compressed = Files.createTempFile("fanfold-upload-", ".gz");
    compressed.toFile().deleteOnExit();
    try {
      GzipParameters quickly = new GzipParameters();
      quickly.setCompressionLevel(Deflater.BEST_SPEED);
      try (InputStream in = content.get();
          OutputStream out =
              new GzipCompressorOutputStream(
                  new BufferedOutputStream(Files.newOutputStream(compressed), 1 << 16), quickly)) {
        in.transferTo(out);
      }
      if (Files.size(compressed) > WORTH_A_NOTE_BYTES) {
        notes.accept("Uploading " + Files.size(compressed) / 1_000_000 + " MB.");
      }
      s3.putObject(request -> request.bucket(name).key(key), RequestBody.fromFile(compressed));

    } finally {
      Files.delete(compressed);
    }
  }
}
