package fanfold.client.study;

import fanfold.client.internal.program.TrialTable;
import fanfold.client.internal.search.CandidateLog;
import java.util.HashMap;
import java.util.Map;

/** What a study writes down as it plays, besides its result. */
record StudyLog(CandidateLog candidates, TrialTable trials) {
  StudyLog() {
    this(new CandidateLog(), new TrialTable());
  }

  /** The text of each file that has rows, by its name. */
  Map<String, String> files() {
    Map<String, String> files = new HashMap<>();
    candidates.csv().ifPresent(csv -> files.put(CandidateLog.FILE, csv));
    trials.csv().ifPresent(csv -> files.put(TrialTable.FILE, csv));
    return files;
  }
}
