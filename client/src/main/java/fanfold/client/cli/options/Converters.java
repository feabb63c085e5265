package fanfold.client.cli.options;

import fanfold.client.dispatch.Round;
import fanfold.core.BadInput;
import fanfold.core.Counts;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;

/** Reads option values as people type them. The option's name is put before each message. */
public final class Converters {
  private Converters() {}

  /** A whole number within limits. A subclass that names them serves as a converter. */
  public abstract static class Whole implements ITypeConverter<Integer> {
    private final int min;
    private final int max;

    protected Whole(int min, int max) {
      this.min = min;
      this.max = max;
    }

    @Override
    public Integer convert(String text) {
      return (int) Counts.parse("value", text, min, max);
    }
  }

  /** A number of games or other trials. */
  public static final class Trials implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Counts.parse("value", text, 1, Round.MAX_TRIALS);
    }
  }

  /** Any 64-bit number. */
  public static final class Seed implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Counts.parse("value", text, Long.MIN_VALUE, Long.MAX_VALUE);
    }
  }

  /** An amount in US dollars, with or without its sign. */
  static final class Dollars implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      String amount = text.strip().replaceFirst("^\\$", "");
      if (!amount.matches("(\\d{1,9}(\\.\\d*)?|\\.\\d+)([eE]-\\d{1,2})?")) {
        throw new BadInput("value must be in dollars, like 5 or 0.50, not " + BadInput.quote(text));
      }
      return Double.valueOf(amount);
    }
  }

  /** A time such as {@code 2s}, {@code 500ms} or {@code 1.5m}. A bare number is seconds. */
  public static final class Time implements ITypeConverter<Duration> {
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?(ms|s|m|min|)");

    @Override
    public Duration convert(String text) {
      Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
      if (!time.matches()) {
        throw new BadInput("value must be a time, like 2s or 500ms, not " + BadInput.quote(text));
      }
      long unit =
          switch (time.group(2)) {
            case "ms" -> 1;
            case "m", "min" -> 60_000;
            default -> 1000;
          };
      return Duration.ofMillis(Math.round(Double.parseDouble(time.group(1)) * unit));
    }
  }

  /** A region, or a function's name or ARN. */
  public static final class AwsName implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      if (!text.strip().matches("[\\w.:$-]{1,256}")) {
        throw new BadInput("value must be an AWS name, not " + BadInput.quote(text));
      }
      return text.strip();
    }
  }

  /** An HTTP address. It is kept in the run folder, so it may hold no password. */
  public static final class Endpoint implements ITypeConverter<URI> {
    @Override
    public URI convert(String text) {
      if (!text.matches("https?://([\\w.-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?(/[\\w./-]*)?")
          || URI.create(text).getHost() == null
          || URI.create(text).getPort() > 0xFFFF) {
        throw new BadInput("value must be like http://127.0.0.1:9001, with no user or password");
      }
      return URI.create(text);
    }
  }
}
