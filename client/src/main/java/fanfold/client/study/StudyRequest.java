package fanfold.client.study;

/** A study and its task: a run folder's {@code study.json}. */
record StudyRequest(StudySpec spec, Task task) {
  /** Whether this is the other run with more trials. */
  boolean extendsRun(StudyRequest other) {
    return spec.equals(other.spec)
        && task instanceof Task.Fixed(long trials)
        && other.task instanceof Task.Fixed(long fewer)
        && trials > fewer;
  }
}
