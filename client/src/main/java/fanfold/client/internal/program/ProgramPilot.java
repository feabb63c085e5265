package fanfold.client.internal.program;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.run.RunListener;
import fanfold.client.stats.Repeats;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.internal.Batch;
import fanfold.core.internal.program.ProgramSimulation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Plays a program's first few trials ahead of its run. That stops a program that always fails, at
 * the same trial on any backend. The run then plays them again, which shows whether they repeat.
 */
final class ProgramPilot {
  /**
   * Has a new value each time, so that a resumed run plays these trials anew and compares them with
   * its journal. It changes no draw.
   */
  private static final String PARAMETER = Batch.RESERVED + "pilot";

  /** Enough to time a run on Lambda. */
  private static final int MOST_STARTS = 4;

  private static final int STARTS_OF_A_RUN_FOR_EACH = 25;

  /**
   * The run stops if this many starts all fail. That happens in only one run in 65,000 of a program
   * that fails half of the time.
   */
  private static final int STARTS_TO_GIVE_UP = 16;

  private static final Pattern LACKS_A_FILE =
      Pattern.compile("(?i)not found|no such file|no module|can't open|cannot open");

  private record Entrant(Round round, Map<String, String> candidate) {}

  private final Map<Entrant, List<TrialRecord>> played = new LinkedHashMap<>();
  private final ProgramSimulation program;
  private final ProgramMeasures measures;
  private final RunListener listener;
  private Forecast forecast = new Forecast(0, 0);

  ProgramPilot(ProgramSimulation program, ProgramMeasures measures, RunListener listener) {
    this.program = program;
    this.measures = measures;
    this.listener = listener;
  }

  /**
   * Plays the start of a run's first rounds, for each command that they compare.
   *
   * @throws RunStoppedException if a command has had no good trial
   */
  void play(Rounds session, List<Round> first, Forecast run) {
    Collection<List<Entrant>> commands =
        first.stream()
            .flatMap(
                round ->
                    round.candidates().stream()
                        .distinct()
                        .map(candidate -> new Entrant(round, candidate)))
            .collect(
                Collectors.groupingBy(
                    each -> ProgramMeasures.programOf(each.candidate),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    int starts =
        Math.clamp(
            (long) (run.trials() / program.manifest().trialsPerStart() / STARTS_OF_A_RUN_FOR_EACH),
            1,
            MOST_STARTS);
    forecast = run;
    playStarts(session, commands, Math.ceilDiv(starts, commands.size()));
    List<List<Entrant>> failing =
        commands.stream().filter(each -> firstFailureIfAllFail(each).isPresent()).toList();
    if (!failing.isEmpty()) {
      listener.note(
          "The first trial failed, so a few more are tried before the rest: "
              + firstFailureIfAllFail(failing.getFirst())
                  .orElseThrow()
                  .lines()
                  .findFirst()
                  .orElse(""));
      playStarts(session, failing, STARTS_TO_GIVE_UP);
      for (List<Entrant> command : failing) {
        firstFailureIfAllFail(command)
            .ifPresent(
                failure -> {
                  throw new RunStoppedException.ProgramFails(
                      "stopped, since each of the program's first trials failed. "
                          + failure.replaceFirst("\n", ". Its output ends: ")
                          + hintFor(failure));
                });
      }
    }
  }

  /** Compares its trials with the same trials of those first rounds. */
  Repeats compare(List<Round> first, List<List<Tally>> tallies) {
    int starts = 0;
    int differed = 0;
    for (Map.Entry<Entrant, List<TrialRecord>> each : played.entrySet()) {
      Round round = each.getKey().round;
      List<TrialRecord> again =
          tallies
              .get(first.indexOf(round))
              .get(round.candidates().indexOf(each.getKey().candidate))
              .log();
      for (int i = 0; i < each.getValue().size(); i++) {
        starts++;
        differed += each.getValue().get(i).hasSameResultAs(again.get(i)) ? 0 : 1;
      }
    }
    return new Repeats(starts, differed);
  }

  /** Each command gets about so many starts, spread over its candidates. */
  private void playStarts(Rounds session, Collection<List<Entrant>> commands, int starts) {
    int fewest = commands.stream().mapToInt(List::size).min().orElseThrow();
    long trialsEach = (long) Math.ceilDiv(starts, fewest) * program.manifest().trialsPerStart();
    Map<Round, List<Entrant>> byRound =
        commands.stream()
            .flatMap(each -> each.stream().limit(starts))
            .collect(
                Collectors.groupingBy(Entrant::round, LinkedHashMap::new, Collectors.toList()));
    List<Round> pilots = new ArrayList<>();
    byRound.forEach(
        (round, entrants) -> {
          Map<String, String> parameters = new HashMap<>(round.parameters());
          parameters.put(PARAMETER, Instant.now().toString());
          pilots.add(
              new Round(
                  round.simulation(),
                  parameters,
                  entrants.stream().map(Entrant::candidate).toList(),
                  false,
                  round.seed(),
                  round.phase(),
                  Math.min(trialsEach, round.trials())));
        });
    forecast =
        new Forecast(
            forecast.trials() + pilots.stream().mapToDouble(Round::size).sum(), forecast.rounds());
    session.expect(forecast);
    Iterator<Tally> tallies = session.playAll(pilots).stream().flatMap(List::stream).iterator();
    for (Entrant each : byRound.values().stream().flatMap(List::stream).toList()) {
      List<TrialRecord> log = tallies.next().log();
      measures.learn(each.candidate, log);
      played.put(each, log);
    }
  }

  private Optional<String> firstFailureIfAllFail(List<Entrant> command) {
    List<List<TrialRecord>> logs =
        command.stream()
            .map(each -> measures.judge(each.candidate, played.getOrDefault(each, List.of())))
            .toList();
    if (!logs.stream().flatMap(List::stream).allMatch(TrialRecord::failed)) {
      return Optional.empty();
    }
    Entrant first = command.getFirst();
    TrialRecord trial = logs.getFirst().getFirst();
    return Optional.of(
        "`"
            + program.commandOf(
                first.round.parameters(), first.candidate, trial, first.round.trials())
            + "` "
            + trial.output());
  }

  private static String hintFor(String failure) {
    if (failure.contains("` was stopped after")) {
      return " (--timeout allows it longer)";
    } else if (failure.contains("` printed no score, only")) {
      return " (--measure names the main one)";
    } else if (failure.contains("` printed no ")) {
      return " (a measure is a line such as `Score = 123`, a JSON object, or one bare number)";
    }
    return LACKS_A_FILE.matcher(failure).find()
        ? " (on Lambda there is no interpreter, and no file that the command does not name or --include add)"
        : "";
  }
}
