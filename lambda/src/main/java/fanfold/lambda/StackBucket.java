package fanfold.lambda;

import fanfold.core.BadInput;
import fanfold.core.internal.ContentStore;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** The stack's bucket, which is the only place that the function takes code or data from. */
final class StackBucket {
  private @Nullable S3Client s3;

  /**
   * The content with this key.
   *
   * @throws BadInput if the bucket lacks it
   */
  synchronized InputStream open(String key) throws IOException {
    if (s3 == null) {
      s3 = newClient();
    }
    return open(s3, key);
  }

  /**
   * Loads the SDK's classes before the snapshot. The client that does so is closed, so that its
   * credentials are not used after a restore.
   */
  static void warmUp() {
    try (S3Client early = newClient()) {
      open(early, "warm-up").close();
    } catch (IOException | RuntimeException _) {
      // This is expected: no upload has the key "warm-up".
    }
  }

  private static InputStream open(S3Client client, String key) throws IOException {
    try {
      return new GZIPInputStream(
          client.getObject(
              request -> request.bucket(System.getenv(ContentStore.BUCKET_VARIABLE)).key(key)),
          1 << 16);
    } catch (S3Exception e) {
      // The role may not list the bucket, so S3 denies a key that is missing.
      if (e.statusCode() == 403 || e.statusCode() == 404) {
        throw new BadInput(ContentStore.MISSING + key, e);
      }
      throw e;
    }
  }

  private static S3Client newClient() {
    return S3Client.builder()
        .httpClientBuilder(UrlConnectionHttpClient.builder())
        // Only the offline endpoints set this, and they have no host name for a bucket.
        .forcePathStyle(System.getenv("AWS_ENDPOINT_URL") != null)
        .build();
  }
}
