package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** An HTTP answer. */
public record Response(int status, Map<String, String> headers, String body) {
  /** An error of the Lambda service, such as 429 {@code TooManyRequestsException}. */
  public static Response refusal(int status, String type) {
    return new Response(
        status, Map.of("X-Amzn-ErrorType", type), Json.object("Type", "User", "message", type));
  }

  /** Lambda's answer when the quota of concurrent calls is used up. */
  public static Response throttle() {
    return throttle("ConcurrentInvocationLimitExceeded");
  }

  public static Response throttle(String reason) {
    return refusal(429, "TooManyRequestsException")
        .withBody(Json.object("Type", "User", "message", "Rate Exceeded.", "Reason", reason));
  }

  /** Lambda's answer to an invocation. The status is 200 even if the function failed. */
  public static Response of(Function.Invocation invocation, Template template) {
    long millis = invocation.billed().toMillis() + 1;
    String log =
        ("END RequestId: 0\nREPORT RequestId: 0\tDuration: %s.00 ms\tBilled Duration: %s ms\t"
                + "Memory Size: %s MB\t\n")
            .formatted(millis, millis, template.memoryMb());
    Map<String, String> headers = new HashMap<>();
    headers.put("X-Amz-Log-Result", Base64.getEncoder().encodeToString(log.getBytes(UTF_8)));
    if (invocation.failed()) {
      headers.put("X-Amz-Function-Error", "Unhandled");
    }
    return new Response(200, headers, invocation.body());
  }

  static Response ok(String body) {
    return new Response(200, Map.of(), body);
  }

  public Response withBody(String other) {
    return new Response(status, headers, other);
  }

  void sendTo(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] bytes = body.getBytes(UTF_8);
      // The runtime interface client crashes on an answer without a content type.
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      headers.forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
