package fanfold.core.internal.program;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Where a program's processes start: on the user's machine, or in the function. It is thread-safe.
 */
interface Site {
  /** Starts a process, and waits for it. */
  interface Attempt<T> {
    T run() throws IOException, InterruptedException;
  }

  Map<String, String> environment();

  /** Runs a start, after waiting for any other starts that must not run beside it. */
  default <T> T inTurn(Start start, Attempt<T> attempt) throws IOException, InterruptedException {
    return attempt.run();
  }

  /** What the user should know of how the starts have gone here. */
  default List<String> remarks() {
    return List.of();
  }

  /** A working folder for one start, with these files in it. */
  Workspace open(List<Pack> packs) throws IOException;

  /** Whether the files have been edited under a start, which must then be repeated. */
  default boolean wasEdited(Workspace used) {
    return false;
  }

  /**
   * Checks a parameter's value before it becomes an argument.
   *
   * @throws BadInput if the program may not get it
   */
  default void admit(String value) {}
}
