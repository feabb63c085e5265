package fanfold.client.internal.backend;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.Cost;
import fanfold.core.BadInput;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.Step;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.crt.CRT;
import software.amazon.awssdk.crt.http.HttpException;
import software.amazon.awssdk.services.lambda.model.TooManyRequestsException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Sorts what can go wrong with an Invoke call into what to wait out, retry, or stop at. */
final class FaultClassifier {
  private static final String REDEPLOY = "Redeploy with `fanfold deploy`";

  // A socket timeout is not among these, since it can also strike after the request has left.
  private static final Pattern NEVER_CONNECTED =
      Pattern.compile(
          "AWS_IO_(DNS_.*|TLS_.*NEGOTIATION.*|SOCKET_CONNECTION_REFUSED|SOCKET_NO_ROUTE_TO_HOST)");

  private static final Pattern OVERRUN =
      Pattern.compile("block (\\d{1,18}), from trial (\\d{1,9}) to (\\d{1,9}),.*");

  private final String function;

  FaultClassifier(String function) {
    this.function = function;
  }

  /**
   * The request itself failed. Unless Lambda says that it ran nothing, the function may have run.
   */
  CallOutcome ofRequest(Throwable thrown, Cost ifServerError, Cost worstCase) {
    Throwable error = thrown instanceof CompletionException ? thrown.getCause() : thrown;
    if (!(error instanceof AwsServiceException refusal) || refusal.awsErrorDetails() == null) {
      return ofSilence(thrown, worstCase);
    }
    AwsErrorDetails details = refusal.awsErrorDetails();
    String code = Objects.requireNonNullElse(details.errorCode(), "");
    int status = refusal.statusCode();
    String answer =
        oneLine("%s %s: %s".formatted(status, code, Objects.toString(details.errorMessage(), "")));
    if (status == 429) {
      boolean byRate =
          refusal instanceof TooManyRequestsException throttle
              && String.valueOf(throttle.reasonAsString()).endsWith("RateLimitExceeded");
      return new CallOutcome.Throttled(byRate, retryAfter(details));
    } else if (status == 409) {
      return new CallOutcome.Waking();
    } else if (code.matches("(InvalidZipFile|InvalidRuntime).*")) {
      return fatal("cannot start", answer, REDEPLOY, Cost.FREE);
    } else if (code.startsWith("KMS")) {
      return fatal("cannot start", answer, "Check the function's KMS key", Cost.FREE);
    } else if (status >= 500 || status == 408 || status < 300) {
      return new CallOutcome.Lost(
          "%s from %s".formatted(answer, function), status >= 500 ? ifServerError : worstCase);
    }
    return switch (status) {
      case 404 ->
          fatal(
              "does not exist",
              answer,
              "Deploy it with `fanfold deploy`, or check --function and --region",
              Cost.FREE);
      case 401, 403 ->
          fatal(
              "denied the call",
              answer,
              "Renew your credentials, and check that they allow lambda:InvokeFunction",
              Cost.FREE);
      case 413 -> new CallOutcome.TooLarge(Cost.FREE);
      default -> fatal("refused the call", answer, "`fanfold doctor` checks the set-up", Cost.FREE);
    };
  }

  /** The function ran and failed, which Lambda answers with 200. */
  CallOutcome ofFunction(byte[] payload, Cost cost) {
    JsonNode error;
    try {
      error = JsonMapper.shared().readTree(payload);
    } catch (JacksonException _) {
      return new CallOutcome.Failed("an unreadable error from " + function, cost);
    }
    String type = error.path("errorType").asString("");
    String message = oneLine(error.path("errorMessage").asString(""));
    if (type.equals("Sandbox.Timedout")
        || type.endsWith(".BlockOverrun")
        || message.contains("Task timed out")) {
      return new CallOutcome.TimedOut(stepIn(message), cost);
    } else if (type.isEmpty()
        || type.matches("Sandbox\\..*|Runtime\\.(ExitError|OutOfMemory|Unknown)")) {
      return new CallOutcome.Failed(
          "a crash of %s (%s: %s). If it always crashes, redeploy"
              .formatted(function, type, message),
          cost);
    } else if (type.matches("software\\.amazon\\..*|.*IOException")) {
      return new CallOutcome.Failed(
          "a failure of %s to fetch an upload (%s)".formatted(function, message), cost);
    } else if (type.equals("java.lang.OutOfMemoryError")) {
      return fatal(
          "ran out of memory",
          type + ": " + message,
          "Have the simulation keep less, or raise MemorySize in template.yaml and redeploy",
          cost);
    } else if (type.equals("Function.ResponseSizeTooLarge")) {
      return new CallOutcome.TooLarge(cost);
    } else if (type.endsWith(".SimulationFailure")) {
      return new CallOutcome.Fatal(new RunStoppedException(message), cost);
    } else if (type.endsWith(".BadInput") && message.startsWith(ContentStore.MISSING)) {
      return fatal(
          "cannot read from its bucket", message, "Resume the run, which uploads it again", cost);
    } else if (type.endsWith(".BadInput")) {
      // If the function does not know a field or a name, it is older than this client.
      return message.matches("(unknown|not a valid) .*")
          ? fatal("runs another build", message, REDEPLOY, cost)
          : new CallOutcome.Fatal(new BadInput(message), cost);
    }
    return fatal("is broken", type + ": " + message, REDEPLOY, cost);
  }

  private CallOutcome ofSilence(Throwable thrown, Cost worstCase) {
    List<Throwable> causes = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).toList();
    Throwable root = causes.getLast();
    String cause =
        "%s (%s)"
            .formatted(function, oneLine(Objects.toString(root.getMessage(), root.toString())));
    for (Throwable each : causes) {
      if (each instanceof RunStoppedException noCredentials) {
        return new CallOutcome.Fatal(noCredentials, Cost.FREE);
      } else if (each instanceof HttpException failure
          && NEVER_CONNECTED.matcher(CRT.awsErrorName(failure.getErrorCode())).matches()) {
        return new CallOutcome.Unreachable(cause);
      }
    }
    return new CallOutcome.Lost("no answer from " + cause, worstCase);
  }

  private CallOutcome fatal(String problem, String evidence, String remedy, Cost cost) {
    return new CallOutcome.Fatal(
        new RunStoppedException("%s %s (%s). %s".formatted(function, problem, evidence, remedy)),
        cost);
  }

  private static Optional<Step> stepIn(String overrun) {
    return OVERRUN
        .matcher(overrun)
        .results()
        .findFirst()
        .map(
            step ->
                new Step(
                    Long.parseLong(step.group(1)),
                    Integer.parseInt(step.group(2)),
                    Integer.parseInt(step.group(3)) + 1));
  }

  private static Duration retryAfter(AwsErrorDetails details) {
    return details
        .sdkHttpResponse()
        .firstMatchingHeader("Retry-After")
        .filter(seconds -> seconds.matches("\\d{1,6}"))
        .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)))
        .orElse(Duration.ZERO);
  }

  private static String oneLine(String text) {
    return text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
  }
}
