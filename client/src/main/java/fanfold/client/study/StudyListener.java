package fanfold.client.study;

import fanfold.client.run.RunListener;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import java.util.Map;

/** Hears how a study is going. The methods here are called on the thread that runs the study. */
public interface StudyListener extends RunListener {
  /** A run to a precision is about to play a pilot round, or the round that gives its result. */
  default void sampling(boolean pilot, long trials) {}

  /** A search has scored a generation. */
  default void evolved(String phase, Goal goal, Generation generation) {}

  /** A step of the climb or the final race is over, counted from 1, and this candidate leads. */
  default void raced(String phase, int number, Map<String, String> leader) {}
}
