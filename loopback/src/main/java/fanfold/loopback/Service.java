package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/**
 * Lambda's rules in front of a function: the limits on calls and their sizes, cold starts and the
 * bill. Every environment is cold at first, and then stays warm. This class is thread-safe.
 */
public final class Service {
  private static final int MOST_BYTES = 6 * 1024 * 1024;
  private static final int STARTS_A_SECOND_FOR_EACH_SLOT = 10;
  private static final Duration BILLED_OF_A_RESTORE = Duration.ofMillis(20);
  private static final Pattern ENVIRONMENT =
      Pattern.compile("\"environment\":\"[^\"]*\",\"cold\":\\w+");

  private final Deque<Integer> idle = new ConcurrentLinkedDeque<>();
  private final Deque<Long> startsInTheLastSecond = new ArrayDeque<>();
  private final AtomicInteger environments = new AtomicInteger();
  private final Function function;
  private final Conditions conditions;
  private final Semaphore quota;

  Service(Function function, Conditions conditions) {
    this.function = function;
    this.conditions = conditions;
    quota = new Semaphore(conditions.quota());
  }

  /** Lambda's answer to one Invoke request. */
  public Response invoke(String payload) throws InterruptedException {
    Duration oneWay = conditions.roundTrip().dividedBy(2);
    Thread.sleep(oneWay);
    Response response = admit(payload);
    Thread.sleep(oneWay);
    return response;
  }

  private Response admit(String payload) throws InterruptedException {
    if (isTooLarge(payload)) {
      return Response.refusal(413, "RequestEntityTooLargeException");
    } else if (!quota.tryAcquire()) {
      return Response.throttle();
    }
    try {
      return mayStart() ? run(payload) : Response.throttle("FunctionInvocationRateLimitExceeded");
    } finally {
      quota.release();
    }
  }

  private synchronized boolean mayStart() {
    long now = System.nanoTime();
    while (!startsInTheLastSecond.isEmpty() && now - startsInTheLastSecond.element() > 1e9) {
      startsInTheLastSecond.remove();
    }
    return startsInTheLastSecond.size() < STARTS_A_SECOND_FOR_EACH_SLOT * conditions.quota()
        && startsInTheLastSecond.add(now);
  }

  private Response run(String payload) throws InterruptedException {
    Integer warm = idle.poll();
    int environment = warm == null ? environments.incrementAndGet() : warm;
    Duration start = warm == null ? conditions.coldStart() : Duration.ZERO;
    Thread.sleep(start);
    Function.Invocation invocation = function.invoke(payload).orElse(null);
    idle.push(environment);
    if (invocation == null) {
      return Response.throttle();
    }
    Duration billed = invocation.billed().plus(billedOf(start));
    return Response.of(
        isTooLarge(invocation.body())
            ? Function.Invocation.error(
                "Function.ResponseSizeTooLarge",
                "the reply is over " + MOST_BYTES + " bytes",
                billed)
            : new Function.Invocation(
                from(environment, warm == null, invocation.body()), invocation.failed(), billed),
        function.template());
  }

  /** Without a snapshot, all of a cold start is billed. */
  private Duration billedOf(Duration start) {
    return function.template().snapStart()
        ? Collections.min(List.of(start, BILLED_OF_A_RESTORE))
        : start;
  }

  /**
   * Rewrites a reply to come from an imitated environment, since many of those share one process.
   */
  private static String from(int environment, boolean cold, String reply) {
    int host = Math.max(0, reply.lastIndexOf("\"host\":"));
    return reply.substring(0, host)
        + ENVIRONMENT
            .matcher(reply.substring(host))
            .replaceFirst("\"environment\":\"" + environment + "\",\"cold\":" + cold);
  }

  private static boolean isTooLarge(String json) {
    return json.getBytes(UTF_8).length > MOST_BYTES;
  }
}
