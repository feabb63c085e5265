package fanfold.loopback;

import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Writes the small objects that Lambda answers with. */
final class Json {
  private Json() {}

  static String object(Object... namesAndValues) {
    Map<Object, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      fields.put(namesAndValues[i], namesAndValues[i + 1]);
    }
    return JsonMapper.shared().writeValueAsString(fields);
  }
}
