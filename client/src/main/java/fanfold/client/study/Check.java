package fanfold.client.study;

import fanfold.core.Parameter;
import java.util.List;

/** One thing that was checked. If the verdict is not OK, the finding ends with a remedy. */
public record Check(String name, Verdict verdict, String finding) {
  /** A warning does not fail the checks. */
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
}
