package fanfold.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Runs one batch for each Invoke call. It takes a stream because the runtime's own JSON mapper
 * would let misspelt fields pass. A bad request fails the call, with the cause as its message.
 */
public final class BatchHandler implements RequestStreamHandler {
  private final BatchRunner runner;

  /** The constructor that Lambda calls. */
  public BatchHandler() {
    this(UploadedCode.onLambda());
  }

  public BatchHandler(UploadedCode code) {
    runner = new BatchRunner(code);
  }

  @Override
  public void handleRequest(InputStream request, OutputStream reply, Context context)
      throws IOException {
    reply.write(runner.answer(request.readAllBytes(), context).getBytes(UTF_8));
  }
}
