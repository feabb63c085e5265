package fanfold.loopback;

import java.time.Duration;
import java.util.Optional;

/** What runs behind an endpoint. Any number of threads may invoke it at once. */
public interface Function extends AutoCloseable {
  Template template();

  /**
   * Where it finds what runs upload. A function that plays only built-in games never looks there.
   */
  default Bucket bucket() {
    return new Bucket();
  }

  /**
   * Runs one call. The result is empty if no environment was free, and the call is then throttled.
   */
  Optional<Invocation> invoke(String payload) throws InterruptedException;

  @Override
  void close();

  /** What a handler returned, or its error. */
  record Invocation(String body, boolean failed, Duration billed) {
    public static Invocation error(String type, String message, Duration billed) {
      return new Invocation(Json.object("errorType", type, "errorMessage", message), true, billed);
    }
  }
}
