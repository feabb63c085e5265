package fanfold.loopback;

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
  record Call(int number, String payload, Service service) {
    /** What Lambda would answer if nothing went wrong. */
    public Response run() throws InterruptedException {
      return service.invoke(payload);
    }
  }
}
