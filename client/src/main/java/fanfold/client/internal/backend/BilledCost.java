package fanfold.client.internal.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.client.internal.dispatch.Cost;
import fanfold.client.internal.dispatch.Tariff;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a call's cost from the REPORT line at the end of its log. */
final class BilledCost {
  // The tab anchors the label, since other labels on the line end in "Duration" too.
  private static final Pattern BILLED =
      Pattern.compile("^REPORT .*\\tBilled Duration: (\\d{1,9}) ms", Pattern.MULTILINE);

  private BilledCost() {}

  /** If the log has no REPORT line, the time that the caller waited serves as an upper bound. */
  static Cost of(@Nullable String base64Log, Duration elapsed, Tariff tariff, TimeLimits limits) {
    Optional<Duration> billed = Optional.ofNullable(base64Log).flatMap(BilledCost::billedDuration);
    Duration time =
        billed.orElseGet(
            () -> Collections.min(List.of(elapsed.plusMillis(1), tariff.longestBill(limits))));
    return new Cost(tariff.usd(time), billed.isEmpty(), time);
  }

  /**
   * For a call that Lambda answered with an error of its own. The function may have started by
   * then, and then runs until its time limit at the most.
   */
  static Cost ofServerError(Duration elapsed, Tariff tariff, TimeLimits limits) {
    Duration bound = elapsed.plus(tariff.longestRun(limits));
    return Cost.atMost(Math.min(tariff.usd(bound), tariff.worstCaseUsd(limits)));
  }

  private static Optional<Duration> billedDuration(String base64Log) {
    try {
      return BILLED
          .matcher(new String(Base64.getDecoder().decode(base64Log), UTF_8))
          .results()
          .reduce((_, last) -> last)
          .map(line -> Duration.ofMillis(Long.parseLong(line.group(1))));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
