package fanfold.client.study;

/** A study and its task: a run folder's {@code study.json}. */
record StudyRequest(StudySpec spec, Task task) {}
