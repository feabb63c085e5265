package fanfold.client.report;

import tools.jackson.databind.json.JsonMapper;

/** Writes results as JSON. Only the commands that need it pay for loading Jackson. */
final class Json {
  private Json() {}

  static String pretty(Object value) {
    return JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
  }

  /** Safe inside a script element, which nothing in it can end. */
  static String forScript(Object value) {
    return JsonMapper.shared().writeValueAsString(value).replace("<", "\\u003c");
  }
}
