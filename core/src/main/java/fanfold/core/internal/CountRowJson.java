package fanfold.core.internal;

import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;

/**
 * A row of counts as a JSON array. In the compact form, a long run of zeros is its length in an
 * array of its own: {@code [3,[99998],1]}.
 */
final class CountRowJson {
  /** A writer that has this attribute gives the compact form. */
  static final String COMPACT = "compact";

  private static final int SHORTEST_RUN = 8;

  private CountRowJson() {}

  static final class Writer extends ValueSerializer<List<Long>> {
    @Override
    public void serialize(List<Long> counts, JsonGenerator json, SerializationContext context) {
      CountRow row = CountRow.of(counts);
      boolean compact = context.getAttribute(COMPACT) != null;
      json.writeStartArray();
      int next = 0;
      while (next < row.size()) {
        int zeros = compact ? row.zerosFrom(next) : 0;
        if (zeros < SHORTEST_RUN) {
          json.writeNumber(row.get(next++));
        } else {
          json.writeArray(new int[] {zeros}, 0, 1);
          next += zeros;
        }
      }
      json.writeEndArray();
    }
  }

  static final class Reader extends ValueDeserializer<List<Long>> {
    @Override
    public List<Long> deserialize(JsonParser json, DeserializationContext context) {
      CountRow.Builder row = new CountRow.Builder();
      int size = 0;
      if (!json.isExpectedStartArrayToken()) {
        return context.reportInputMismatch(this, "a row of counts must be an array");
      }
      while (json.nextToken() != JsonToken.END_ARRAY) {
        if (json.isExpectedNumberIntToken()) {
          row.add(size++, json.getLongValue());
        } else {
          int[] zeros = context.readValue(json, int[].class);
          if (zeros == null || zeros.length != 1 || zeros[0] < 0 || size + zeros[0] < 0) {
            return context.reportInputMismatch(this, "a run of zeros must be one length");
          }
          size += zeros[0];
        }
      }
      return row.build(size);
    }
  }
}
