package fanfold.client.internal.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.internal.Batch;
import fanfold.core.internal.Reply;
import fanfold.core.internal.Wire;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function.Invocation;
import fanfold.loopback.Response;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The ways in which one call can go wrong without the run having to. */
enum Fault implements FaultScript {
  THROTTLED,
  SERVER_ERROR,
  GATEWAY_ERROR,
  SNAPSHOT_TIMEOUT,
  WAKING,
  LOST_REPLY,
  TORN_REPLY,
  MALFORMED_REPLY,
  REPLY_FOR_ANOTHER_BATCH,
  TALLIES_MISSING,
  CRASH,
  OUT_OF_TIME_AFTER_ONE_BLOCK;

  @Override
  public Response answer(Call call) throws IOException, InterruptedException {
    return switch (this) {
      case THROTTLED -> Response.throttle();
      case SERVER_ERROR -> Response.refusal(500, "ServiceException");
      case GATEWAY_ERROR -> Response.refusal(502, "EC2ThrottledException");
      case SNAPSHOT_TIMEOUT -> Response.refusal(408, "SnapStartTimeoutException");
      case WAKING -> Response.refusal(409, "SnapStartNotReadyException");
      case LOST_REPLY -> throw new IOException("lost " + call.run().status());
      case TORN_REPLY -> call.run().withBody(call.run().body().substring(0, 40));
      case MALFORMED_REPLY -> call.run().withBody("<html>Bad gateway</html>");
      case REPLY_FOR_ANOTHER_BATCH ->
          run(call, batchIn(call).withRange(1_000_000, batchIn(call).trials()));
      case TALLIES_MISSING -> {
        Response whole = call.run();
        Reply reply = replyIn(whole);
        yield whole.withBody(Wire.write(new Reply(reply.batch(), List.of(), 1, reply.host())));
      }
      case CRASH -> error("Runtime.ExitError", "Runtime exited with error: signal: killed");
      case OUT_OF_TIME_AFTER_ONE_BLOCK -> {
        Batch batch = batchIn(call);
        Response first =
            run(
                call,
                batch.withRange(batch.firstBlock(), Math.min(batch.trials(), Fixtures.BLOCK)));
        Reply reply = replyIn(first);
        yield first.withBody(
            Wire.write(new Reply(Wire.keyOf(batch), reply.tallies(), 1, reply.host())));
      }
    };
  }

  static Response error(String type, String message) {
    return Response.of(Invocation.error(type, message, Duration.ofSeconds(1)), Fixtures.TEMPLATE);
  }

  static Batch batchIn(Call call) {
    return Wire.readRequest(call.payload().getBytes(UTF_8)).batch();
  }

  private static Reply replyIn(Response response) {
    return Wire.read(response.body().getBytes(UTF_8), Reply.class);
  }

  private static Response run(Call call, Batch other) throws InterruptedException {
    return call.service().invoke(Wire.write(other));
  }
}
