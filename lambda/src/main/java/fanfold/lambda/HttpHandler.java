package fanfold.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import fanfold.core.BadInput;
import fanfold.core.SimulationFailure;
import fanfold.core.internal.Wire;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/**
 * Runs the batch in the body of an HTTP request, for callers that have no AWS SDK. A {@link
 * BlockOverrun} is not caught, since it has to end the process.
 */
public final class HttpHandler
    implements RequestHandler<APIGatewayV2HTTPEvent, APIGatewayV2HTTPResponse> {
  private final BatchRunner runner = new BatchRunner(UploadedCode.onLambda());

  @Override
  public APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, Context context) {
    try {
      return response(200, runner.answer(bodyOf(event), context));
    } catch (BadInput e) {
      return error(400, e);
    } catch (SimulationFailure e) {
      return error(500, e);
    }
  }

  private static byte[] bodyOf(APIGatewayV2HTTPEvent event) {
    String body = Objects.requireNonNullElse(event.getBody(), "");
    if (body.isBlank()) {
      throw new BadInput("the request has no body; POST a batch as JSON");
    }
    try {
      return event.getIsBase64Encoded() ? Base64.getDecoder().decode(body) : body.getBytes(UTF_8);
    } catch (IllegalArgumentException e) {
      throw new BadInput("the body is marked as base64, but is not", e);
    }
  }

  private static APIGatewayV2HTTPResponse error(int status, RuntimeException cause) {
    return response(status, Wire.write(Map.of("error", String.valueOf(cause.getMessage()))));
  }

  private static APIGatewayV2HTTPResponse response(int status, String json) {
    return APIGatewayV2HTTPResponse.builder()
        .withStatusCode(status)
        .withHeaders(Map.of("Content-Type", "application/json"))
        .withBody(json)
        .build();
  }
}
