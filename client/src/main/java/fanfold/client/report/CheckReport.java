package fanfold.client.report;

import fanfold.client.study.Check;
import java.util.List;

/** Shows some checks as a table. */
public final class CheckReport {
  private CheckReport() {}

  public static Report of(List<Check> checks, String titleIfPassed, String titleIfFailed) {
    List<List<String>> rows =
        checks.stream()
            .map(check -> List.of(check.name(), check.verdict().toString(), check.finding()))
            .toList();
    return new Report(Check.pass(checks) ? titleIfPassed : titleIfFailed)
        .add(new Section.Table(List.of("check", "verdict", "finding"), rows))
        .put("ok", Check.pass(checks))
        .put("checks", checks);
  }
}
