package fanfold.client.study;

import fanfold.client.report.Report;
import fanfold.client.report.Section;
import fanfold.core.Parameter;
import java.util.List;

/** One thing that a command looked into. A finding that is not OK ends with its remedy. */
public record Check(String name, Verdict verdict, String finding) {
  /** Only a failure fails the command. */
  public enum Verdict {
    OK,
    WARN,
    FAIL;

    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }

  public static boolean pass(List<Check> checks) {
    return checks.stream().noneMatch(check -> check.verdict == Verdict.FAIL);
  }

  public static Report report(List<Check> checks, String titleIfPassed, String titleIfFailed) {
    List<List<String>> rows =
        checks.stream()
            .map(check -> List.of(check.name, check.verdict.toString(), check.finding))
            .toList();
    return new Report(pass(checks) ? titleIfPassed : titleIfFailed)
        .add(new Section.Table(List.of("check", "verdict", "finding"), rows))
        .put("ok", pass(checks))
        .put("checks", checks);
  }
}
