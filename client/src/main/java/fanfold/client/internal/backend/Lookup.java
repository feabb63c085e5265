package fanfold.client.internal.backend;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsServiceException;

/**
 * The answer to a query that Lambda does not bill, or why there is none.
 *
 * @param status the HTTP status, or 0 if nothing answered
 * @param problem empty if there is an answer
 */
public record Lookup<T>(Optional<T> answer, int status, String problem) {
  static <T> CompletableFuture<Lookup<T>> of(CompletableFuture<T> question) {
    return question.handle(
        (answer, thrown) ->
            thrown == null ? new Lookup<>(Optional.of(answer), 200, "") : failed(thrown));
  }

  public boolean isDenied() {
    return status == 401 || status == 403;
  }

  public boolean isMissing() {
    return status == 404;
  }

  public boolean isUnreachable() {
    return status == 0;
  }

  private static <T> Lookup<T> failed(Throwable thrown) {
    List<Throwable> causes = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).toList();
    int status =
        causes.stream()
            .mapToInt(
                cause -> cause instanceof AwsServiceException refusal ? refusal.statusCode() : 0)
            .max()
            .orElse(0);
    return new Lookup<>(
        Optional.empty(),
        status,
        String.valueOf(causes.getLast().getMessage()).lines().findFirst().orElse(""));
  }
}
