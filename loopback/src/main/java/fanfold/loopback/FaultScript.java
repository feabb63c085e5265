package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/**
 * Intercepts calls between the endpoint and the function, to inject faults. Throwing an {@link
 * IOException} drops the connection.
 *
 * <pre>{@code
 * FaultScript flaky = call -> call.number() % 3 == 0 ? Response.throttle() : call.run();
 * }</pre>
 */
public interface FaultScript {
  FaultScript FAULTLESS = Call::run;

  Response answer(Call call) throws IOException, InterruptedException;

  /**
   * One Invoke request.
   *
   * @param number counts the endpoint's calls from 0
   */
  record Call(int number, String payload, Function function) {
    private static final int MOST_BYTES = 6 * 1024 * 1024;

    /** What Lambda would answer if nothing went wrong. */
    public Response run() throws InterruptedException {
      if (isTooLarge(payload)) {
        return Response.refusal(413, "RequestEntityTooLargeException");
      }
      return function
          .invoke(payload)
          .map(
              invocation ->
                  isTooLarge(invocation.body())
                      ? Function.Invocation.error(
                          "Function.ResponseSizeTooLarge",
                          "the reply is over " + MOST_BYTES + " bytes",
                          invocation.billed())
                      : invocation)
          .map(invocation -> Response.of(invocation, function.template()))
          .orElseGet(Response::throttle);
    }

    private static boolean isTooLarge(String json) {
      return json.getBytes(UTF_8).length > MOST_BYTES;
    }
  }
}
