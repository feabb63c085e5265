package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.ContentStore;
import fanfold.lambda.BatchHandler;
import fanfold.lambda.UploadedCode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.function.IOSupplier;

/**
 * The real handler, on the caller's thread. It starts instantly and can run thousands of calls at
 * once, but nothing stops a block that never ends.
 */
public final class InProcessFunction implements Function {
  private final Bucket bucket = new Bucket();
  private final BatchHandler handler;
  private final Template template;

  public InProcessFunction(Template template) {
    this(template, Catalog.installed());
  }

  public InProcessFunction(Template template, Catalog catalog) {
    IOSupplier<Path> scratch = () -> ContentStore.ofThisProcess().scratchFolder();
    handler =
        new BatchHandler(
            new UploadedCode(
                catalog, scratch, bucket::open, () -> LambdaTools.searchPathIn(scratch.get())));
    this.template = template;
  }

  /** A context with only the methods that the handler calls. */
  private Context context() {
    Instant deadline = Instant.now().plus(template.timeout());
    return (Context)
        Proxy.newProxyInstance(
            Context.class.getClassLoader(),
            new Class<?>[] {Context.class},
            (_, method, _) ->
                switch (method.getName()) {
                  case "getAwsRequestId" -> UUID.randomUUID().toString();
                  case "getMemoryLimitInMB" -> template.memoryMb();
                  case "getRemainingTimeInMillis" -> (int) Instant.now().until(deadline).toMillis();
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }

  @Override
  public Template template() {
    return template;
  }

  @Override
  public Bucket bucket() {
    return bucket;
  }

  @Override
  public Optional<Invocation> invoke(String payload) {
    Instant start = Instant.now();
    ByteArrayOutputStream reply = new ByteArrayOutputStream();
    try {
      handler.handleRequest(new ByteArrayInputStream(payload.getBytes(UTF_8)), reply, context());
      return Optional.of(new Invocation(reply.toString(UTF_8), false, start.until(Instant.now())));
    } catch (IOException | RuntimeException | VirtualMachineError e) {
      String message = String.valueOf(e.getMessage());
      return Optional.of(
          Invocation.error(e.getClass().getName(), message, start.until(Instant.now())));
    }
  }

  @Override
  public void close() {}
}
