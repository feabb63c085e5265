package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import fanfold.core.internal.ContentStore;
import fanfold.loopback.Function.Invocation;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * One execution environment: the function's jar in AWS's runtime interface client, in a process of
 * its own, and the Runtime API that feeds it. It takes one call at a time.
 */
final class Sandbox implements AutoCloseable {
  private static final Duration INIT_TIME = Duration.ofSeconds(10);

  private static final int LOG_TAIL = 2000;

  private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
  private final BlockingQueue<Invocation> results = new LinkedBlockingQueue<>();
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Template template;
  private final ScratchFolder scratch = ScratchFolder.create("fanfold-sandbox-");
  private final HttpServer runtimeApi;
  private final Process process;
  private boolean started;

  Sandbox(Template template, Bucket bucket) throws IOException {
    this.template = template;
    runtimeApi = HttpServer.create(Endpoint.loopback(0), 0);
    runtimeApi.setExecutor(threads);
    runtimeApi.createContext("/", exchange -> serve(exchange).sendTo(exchange));
    runtimeApi.createContext(Bucket.PATH, bucket::serve);
    runtimeApi.start();
    process = start();
    // A read from a pipe would hold a virtual thread's carrier for as long as the process lives.
    Thread.ofPlatform()
        .name("sandbox-log")
        .daemon()
        .start(
            () -> {
              String logTail = process.inputReader().lines().reduce("", Sandbox::tail);
              process.onExit().join();
              results.add(Invocation.error("Runtime.ExitError", logTail, Duration.ZERO));
            });
  }

  Invocation invoke(String payload) throws InterruptedException {
    Duration allowed = started ? template.timeout() : template.timeout().plus(INIT_TIME);
    started = true;
    long start = System.nanoTime();
    events.add(payload);
    Invocation result = results.poll(allowed.toMillis(), TimeUnit.MILLISECONDS);
    if (result == null) {
      close();
      return Invocation.error("Sandbox.Timedout", "Task timed out", allowed);
    }
    return new Invocation(
        result.body(), result.failed(), Duration.ofNanos(System.nanoTime() - start));
  }

  boolean isAlive() {
    return process.isAlive();
  }

  @Override
  public void close() {
    List<ProcessHandle> programs = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    programs.forEach(ProcessHandle::destroyForcibly);
    runtimeApi.stop(0);
    threads.shutdownNow();
    scratch.close();
  }

  private Process start() throws IOException {
    List<String> command = ChildCommand.ignoringInterrupt();
    command.addAll(RuntimeClient.command(template, List.of(template.jar()), scratch.path()));
    command.add(template.handler());
    ProcessBuilder java =
        new ProcessBuilder(command).directory(scratch.path().toFile()).redirectErrorStream(true);
    Map<String, String> environment = java.environment();
    environment.clear();
    environment.putAll(template.environment());

    String address = "127.0.0.1:" + runtimeApi.getAddress().getPort();
    environment.putAll(Endpoint.offlineEnvironment(URI.create("http://" + address)));
    environment.put(ContentStore.BUCKET_VARIABLE, Bucket.NAME);
    environment.put("PATH", LambdaTools.searchPathIn(scratch.path()));
    environment.put("LANG", "C.UTF-8");
    environment.put("AWS_LAMBDA_RUNTIME_API", address);
    environment.put("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", Integer.toString(template.memoryMb()));

    return java.start();
  }

  private Response serve(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    if (path.endsWith("/restore/next")) {
      // No snapshot is taken: the process goes on as if it had been restored from one.
      return Response.ok("");
    } else if (!path.endsWith("/next")) {
      String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      results.add(new Invocation(body, path.endsWith("/error"), Duration.ZERO));
      return new Response(202, Map.of(), "");
    }
    try {
      String event = events.take();
      long deadline = System.currentTimeMillis() + template.timeout().toMillis();
      return new Response(
          200,
          Map.of(
              "Lambda-Runtime-Aws-Request-Id", UUID.randomUUID().toString(),
              "Lambda-Runtime-Deadline-Ms", Long.toString(deadline),
              "Lambda-Runtime-Invoked-Function-Arn", "arn:aws:lambda:us-east-1:0:function:fanfold"),
          event);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the sandbox is closing", e);
    }
  }

  private static String tail(String log, String line) {
    return log.substring(Math.max(0, log.length() - LOG_TAIL)) + "\n" + line;
  }
}
