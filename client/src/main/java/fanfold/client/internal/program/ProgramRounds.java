package fanfold.client.internal.program;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.text.Format;
import fanfold.client.run.RunListener;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Repeats;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a program's rounds, and turns their logs into the tallies that a model would have given.
 * Each candidate plays by itself and is paired here, so no call plays the first candidate again.
 */
public final class ProgramRounds implements Rounds {
  /** The most trials of one run or search, since each has a record. */
  public static final int MAX_TRIALS = 2_000_000;

  private final Rounds session;
  private final ProgramSimulation program;
  private final ProgramMeasures measures;
  private final RunListener listener;
  private final TrialTable table;
  private FailurePenalty penalty = new FailurePenalty(List.of());
  private @Nullable Repeats repeats;
  private List<Tally> latest = List.of();
  private Forecast largest = new Forecast(0, 0);

  public ProgramRounds(
      Rounds session,
      ProgramSimulation program,
      List<String> named,
      RunListener listener,
      TrialTable table) {
    this.session = session;
    this.program = program;
    this.listener = listener;
    this.table = table;
    measures = new ProgramMeasures(named);
  }

  /**
   * From now on, failed trials count against a candidate in these goals instead of being left out.
   */
  public void penalise(List<Goal> goals) {
    penalty = new FailurePenalty(goals);
  }

  /** The measures so far, the main one first. */
  public List<Measure> measures() {
    return measures.names().stream().map(name -> new Measure(name, false)).toList();
  }

  public Repeats repeats() {
    return requireNonNullElse(repeats, Repeats.NONE);
  }

  /** Tells the listener how many trials have failed, of whichever candidate. */
  public void noteFailures() {
    if (table.failures() > 0) {
      listener.note(
          Format.count(table.failures(), "trial")
              + " failed in all, and counted against their candidates. "
              + TrialTable.FILE
              + " has them.");
    }
  }

  /** Placeholder tallies with the round's measures. It plays nothing. */
  public List<Tally> sampleOf(Round round) {
    return sum(
            List.of(round),
            List.of(
                Collections.nCopies(
                    round.candidates().size(), Tally.of(List.of(measures.sample())))))
        .getFirst();
  }

  /** The same trials without the penalty, for a round with these parameters. */
  public Tally withoutPenalty(Tally tally, Round like) {
    return LogSums.of(like, List.of(tally.log()), measures.names(), new FailurePenalty(List.of()))
        .getFirst();
  }

  @Override
  public List<Tally> play(Round round) {
    return playAll(List.of(round)).getFirst();
  }

  @Override
  public List<List<Tally>> playAll(List<Round> rounds) {
    List<Round> apart = rounds.stream().map(ProgramRounds::apart).toList();
    List<List<Tally>> logs;
    if (repeats == null) {
      expect(new Forecast(rounds.stream().mapToDouble(Round::size).sum(), 1));
      ProgramPilot pilot = new ProgramPilot(program, measures, listener);
      pilot.play(session, apart, largest);
      program.remarks().forEach(listener::note);
      logs = session.playAll(apart);
      repeats = pilot.compare(apart, logs);
    } else {
      logs = session.playAll(apart);
    }
    latest = logs.getFirst();
    return sum(rounds, logs);
  }

  /** {@code beginning} must be the result of the latest round, whose logs this class has kept. */
  @Override
  public List<Tally> playOn(Round round, List<Tally> beginning) {
    latest = session.playOn(apart(round), latest);
    return sum(List.of(round), List.of(latest)).getFirst();
  }

  @Override
  public void expect(Forecast forecast) {
    if (forecast.trials() > MAX_TRIALS) {
      throw new BadInput(
          "a program plays at most %s trials in all, since each has a record. To play more, have it print the mean of many games as one trial"
              .formatted(Format.count(MAX_TRIALS)));
    }
    largest = forecast.trials() > largest.trials() ? forecast : largest;
    session.expect(forecast);
  }

  @Override
  public void adviseIfSlow(double trials, UnaryOperator<String> givenTheTime) {
    session.adviseIfSlow(trials, givenTheTime);
  }

  /**
   * One candidate's output can decide which measures the others must have, so all logs are read
   * before any is summed.
   */
  private List<List<Tally>> sum(List<Round> rounds, List<List<Tally>> played) {
    List<List<List<TrialRecord>>> logs =
        played.stream()
            .<List<List<TrialRecord>>>map(
                each -> new ArrayList<>(each.stream().map(Tally::log).toList()))
            .toList();
    for (int r = 0; r < rounds.size(); r++) {
      for (int i = 0; i < logs.get(r).size(); i++) {
        measures.learn(rounds.get(r).candidates().get(i), logs.get(r).get(i));
      }
    }
    for (int r = 0; r < rounds.size(); r++) {
      for (int i = 0; i < logs.get(r).size(); i++) {
        logs.get(r).set(i, measures.judge(rounds.get(r).candidates().get(i), logs.get(r).get(i)));
        penalty.learn(logs.get(r).get(i));
      }
      table.put(program, rounds.get(r), logs.get(r), measures.names());
    }
    return IntStream.range(0, rounds.size())
        .mapToObj(r -> LogSums.of(rounds.get(r), logs.get(r), measures.names(), penalty))
        .toList();
  }

  private static Round apart(Round round) {
    return round.withCandidates(round.candidates(), false);
  }
}
