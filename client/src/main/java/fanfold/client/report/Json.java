package fanfold.client.report;

import fanfold.client.internal.text.Format;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** Writes results as JSON. Only the commands that need it pay for loading Jackson. */
final class Json {
  /**
   * Replaces control characters in strings. Escaping is not enough, since a script that parses the
   * JSON would print the real ones.
   */
  private static final class Printable extends ValueSerializer<String> {
    static final JsonMapper MAPPER =
        JsonMapper.builder()
            .addModule(new SimpleModule().addSerializer(String.class, new Printable()))
            .build();

    @Override
    public void serialize(String text, JsonGenerator out, SerializationContext context) {
      out.writeString(Format.printable(text));
    }
  }

  private Json() {}

  static String pretty(Object value) {
    return JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n";
  }

  static Map<String, Object> fieldsOf(Record value) {
    return JsonMapper.shared().convertValue(value, new TypeReference<Map<String, Object>>() {});
  }

  /** Safe inside a script element, which nothing in it can end. */
  static String forScript(Object value) {
    return Printable.MAPPER.writeValueAsString(value).replace("<", "\\u003c");
  }
}
