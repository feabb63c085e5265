package fanfold.client.internal.dispatch;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.RunStoppedException;
import java.util.concurrent.ExecutionException;

/** Hands a caller what went wrong on another thread. */
public final class Causes {
  private Causes() {}

  /** The exception that the work threw. An error is wrapped, with its remedy if it has one. */
  public static RuntimeException of(ExecutionException failure) {
    return failure.getCause() instanceof RuntimeException cause
        ? cause
        : RunStoppedException.by(requireNonNull(failure.getCause()));
  }
}
