package fanfold.client.internal.program;

import fanfold.client.dispatch.Round;
import fanfold.core.Measure;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.internal.QuantileSketch;
import fanfold.core.internal.SheetColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Sums up the logs of a round as a model's sheets would, leaving out the trials that have no value.
 */
final class LogSums {
  private LogSums() {}

  /**
   * One tally for each candidate, which also holds its log. A difference needs a value from both.
   */
  static List<Tally> of(
      Round round, List<List<TrialRecord>> logs, List<String> measures, FailurePenalty penalty) {
    List<Tally> tallies = new ArrayList<>(logs.stream().map(Tally::of).toList());
    for (String measure : measures) {
      List<SheetColumn> columns =
          Stream.generate(
                  () ->
                      new SheetColumn(
                          new Measure(measure, false),
                          QuantileSketch.capacityFor(measure, round.parameters())))
              .limit(logs.size())
              .toList();
      if (round.paired()) {
        columns.stream().skip(1).forEach(column -> column.compareWith(columns.getFirst()));
      }
      List<OptionalDouble> ifFailed =
          logs.stream().map(log -> penalty.valueFor(measure, log)).toList();
      for (int trial = 0; trial < logs.getFirst().size(); trial++) {
        for (int i = 0; i < logs.size(); i++) {
          TrialRecord record = logs.get(i).get(trial);
          add(columns.get(i), record.failed() ? ifFailed.get(i) : record.valueOf(measure), trial);
        }
      }
      for (int i = 0; i < logs.size(); i++) {
        tallies.set(i, columns.get(i).addTo(tallies.get(i)));
      }
    }
    return tallies;
  }

  private static void add(SheetColumn column, OptionalDouble value, int trial) {
    if (value.isPresent()) {
      column.add(value.getAsDouble());
      column.endTrial(trial);
    } else {
      column.skipTrial();
    }
  }
}
