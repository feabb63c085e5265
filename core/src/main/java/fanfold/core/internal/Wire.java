package fanfold.core.internal;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.text.Fingerprint;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The JSON codec for requests, replies and journals. It is strict: an unknown, missing, repeated or
 * null field is an error. Seeds and sums are strings, since JavaScript would round them.
 */
public final class Wire {
  @SuppressWarnings("UnusedMethod") // Jackson copies its annotation to Batch.
  private interface SeedAsString {
    @JsonFormat(shape = JsonFormat.Shape.STRING)
    long seed();
  }

  // An exact sum of squares of doubles has up to 2,148 digits after its point, and 632 before.
  private static final int LONGEST_SUM = 3_000;

  // Matches Jackson's advice to change a parser setting, which users cannot follow.
  private static final String JACKSON_ADVICE = "(;|:| \\(| \\(but)[^;:(]*`\\w+Feature\\..*";

  private static final String LIMITS = "timeLimits";
  private static final String CODE = "code";

  private static final JsonMapper MAPPER =
      mapperForExactSums()
          .enable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .changeDefaultNullHandling(defaults -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .withConfigOverride(
              BigDecimal.class,
              decimals -> decimals.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.STRING)))
          .addMixIn(Batch.class, SeedAsString.class)
          .build();
  private static final ObjectWriter COMPACTLY =
      MAPPER.writer().withAttribute(CountRowJson.COMPACT, true);

  private Wire() {}

  /** Starts a mapper for tallies, which reads numbers as long as their exact sums. */
  public static JsonMapper.Builder mapperForExactSums() {
    return JsonMapper.builder(
            JsonFactory.builder()
                .streamReadConstraints(
                    StreamReadConstraints.builder().maxNumberLength(LONGEST_SUM).build())
                .build())
        .addMixIn(Tally.class, TallyJson.OfTally.class)
        .addMixIn(TrialRecord.class, TallyJson.OfTrialRecord.class);
  }

  public static String write(Object value) {
    return MAPPER.writeValueAsString(value);
  }

  /** The same, with runs of zeros in tallies shortened. */
  public static String writeCompactly(Object value) {
    return COMPACTLY.writeValueAsString(value);
  }

  /**
   * Reads one value.
   *
   * @throws BadInput unless the bytes are exactly one such value
   */
  public static <T> T read(byte[] json, Class<T> type) {
    return explained(type, () -> MAPPER.readValue(json, type));
  }

  /**
   * Reads a batch, and the optional fields beside it.
   *
   * @throws BadInput unless the bytes are exactly one such request
   */
  public static Request readRequest(byte[] json) {
    ObjectNode fields = explained(Batch.class, () -> MAPPER.readValue(json, ObjectNode.class));
    JsonNode limits = fields.remove(LIMITS);
    JsonNode code = fields.remove(CODE);
    boolean compact = BooleanNode.TRUE.equals(fields.remove(CountRowJson.COMPACT));
    fields.putIfAbsent("skip", fields.numberNode(0));
    return new Request(
        explained(Batch.class, () -> MAPPER.treeToValue(fields, Batch.class)),
        limits == null
            ? TimeLimits.NONE
            : explained(TimeLimits.class, () -> MAPPER.treeToValue(limits, TimeLimits.class)),
        compact,
        Optional.ofNullable(code).map(key -> key.asString("")));
  }

  /** Turns the JSON of a batch into a request with time limits, which asks for a compact reply. */
  public static String withLimits(String batch, TimeLimits limits) {
    return batch.substring(0, batch.length() - 1)
        + ",\""
        + CountRowJson.COMPACT
        + "\":true,\""
        + LIMITS
        + "\":"
        + write(limits)
        + "}";
  }

  /** Has the JSON of a request name the uploaded jar or program that its simulation is in. */
  public static String withCode(String request, String key) {
    return request.substring(0, request.length() - 1) + ",\"" + CODE + "\":" + write(key) + "}";
  }

  private static <T> T explained(Class<?> type, Supplier<T> reader) {
    String problem = "not a valid " + type.getSimpleName() + ": ";
    try {
      T value = reader.get();
      if (value == null) {
        throw new BadInput(problem + "null");
      }
      return value;
    } catch (UnrecognizedPropertyException e) {
      throw BadInput.unknown(
          "field",
          e.getPropertyName(),
          e.getKnownPropertyIds().stream().map(Objects::toString).toList());
    } catch (JacksonException e) {
      throw e.getCause() instanceof BadInput cause
          ? cause
          : new BadInput(
              problem
                  + e.getOriginalMessage().replaceAll("\\s+", " ").replaceFirst(JACKSON_ADVICE, ""),
              e);
    }
  }

  /** A hash of everything in the batch, by which a reply is matched to it. */
  public static String keyOf(Batch batch) {
    return Fingerprint.of(write(batch));
  }
}
