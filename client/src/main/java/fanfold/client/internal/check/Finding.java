package fanfold.client.internal.check;

import java.util.List;

/** What one check found. The API shows it as a {@code Check}. */
public record Finding(String name, Verdict verdict, String finding) {
  /** A warning does not fail the checks. */
  public enum Verdict {
    OK,
    WARN,
    FAIL
  }

  static boolean pass(List<Finding> findings) {
    return findings.stream().noneMatch(each -> each.verdict == Verdict.FAIL);
  }
}
