package fanfold.client.cli.simulation;

import fanfold.client.study.Precision;
import fanfold.client.study.Program;
import fanfold.client.study.Study;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.function.LongUnaryOperator;

/**
 * How many trials to play where the user gives no number. A program's trials are far slower than a
 * model's, so its numbers are of starts.
 *
 * @param run each candidate's in a plain run
 * @param least the floor of a run to a precision
 * @param mostForPrecision the bound on such a run
 * @param mostToDecide the bound on a sequential comparison
 * @param search all of a search's together
 */
record UsualTrials(long run, long least, long mostForPrecision, long mostToDecide, long search) {
  private static final UsualTrials OF_A_MODEL =
      new UsualTrials(
          Precision.USUAL_TRIALS, Precision.USUAL_TRIALS, 100_000_000, 100_000_000, 1_000_000);

  static UsualTrials of(Study study) {
    if (!(study.simulation() instanceof ProgramSimulation program)) {
      return OF_A_MODEL;
    }
    long limit = Program.MAX_TRIALS / study.candidates().size();
    LongUnaryOperator inStarts =
        starts -> Math.min(limit, starts * program.manifest().trialsPerStart());
    boolean hasInputs = program.inputs() > 0;
    return new UsualTrials(
        inStarts.applyAsLong(hasInputs ? program.inputs() : 100),
        inStarts.applyAsLong(100),
        inStarts.applyAsLong(10_000),
        inStarts.applyAsLong(hasInputs ? program.inputs() : 2_000),
        inStarts.applyAsLong(1_000));
  }
}
