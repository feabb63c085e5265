package fanfold.client.cli.simulation;

import fanfold.client.internal.check.GameSetUp;
import fanfold.client.study.Precision;
import fanfold.client.study.Program;
import fanfold.client.study.Study;
import fanfold.core.TrialCost;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.function.LongUnaryOperator;

/**
 * How many trials to play where the user gives no number. A program's trials are far slower than a
 * model's, so its defaults count starts of the program. A game's defaults depend on its speed.
 *
 * @param run each candidate's in a plain run
 * @param least the floor of a run to a precision
 * @param mostForPrecision the bound on such a run
 * @param mostToDecide the bound on a sequential comparison
 * @param search all of a search's together
 */
record UsualTrials(long run, long least, long mostForPrecision, long mostToDecide, long search) {
  // The time that a game's default trials should take on one core.
  private static final double SECONDS_TO_RUN_A_GAME = 20;
  private static final double SECONDS_TO_SEARCH_A_GAME = 90;

  private static final long LEAST_GAMES = 100;

  private static final UsualTrials OF_A_MODEL =
      new UsualTrials(
          Precision.USUAL_TRIALS, Precision.USUAL_TRIALS, 100_000_000, 100_000_000, 1_000_000);

  static UsualTrials of(Study study) {
    if (!(study.simulation() instanceof ProgramSimulation program)) {
      return study.players().map(players -> ofGame(study, players)).orElse(OF_A_MODEL);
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

  private static UsualTrials ofGame(Study study, String players) {
    double each =
        GameSetUp.require(study.simulation(), study.parameters(), study.candidates().getFirst())
            .speed()
            .secondsPerGame(players);
    long run =
        Math.clamp(
            TrialCost.ofSeconds(each * study.candidates().size())
                .roundTrialsIn(SECONDS_TO_RUN_A_GAME),
            LEAST_GAMES,
            OF_A_MODEL.run);
    long search =
        Math.clamp(
            TrialCost.ofSeconds(each).roundTrialsIn(SECONDS_TO_SEARCH_A_GAME),
            5 * LEAST_GAMES,
            OF_A_MODEL.search);
    return new UsualTrials(run, run, 1_000 * run, 1_000 * run, search);
  }
}
