package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import fanfold.core.internal.ContentStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import javax.net.ssl.SSLContext;

/**
 * The three Lambda calls that the client makes, and the function's bucket, served on a loopback
 * port.
 */
public final class Endpoint implements AutoCloseable {
  /** The name of the only function that the endpoint serves. */
  public static final String FUNCTION_NAME = "fanfold";

  private static final int BACKLOG = 4096;

  static {
    // By default the JDK's server keeps few idle connections, and would close the rest between
    // rounds.
    System.setProperty("sun.net.httpserver.maxIdleConnections", "20000");
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final AtomicInteger calls = new AtomicInteger();
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicInteger peak = new AtomicInteger();
  private final HttpServer server;
  private final Function function;
  private final FaultScript script;
  private final Conditions conditions;
  private final Service service;

  /** Serves on a free port, with Lambda's usual limits and none of its waits. */
  public Endpoint(Function function, FaultScript script) throws IOException {
    this(function, script, 0, Conditions.INSTANT);
  }

  public Endpoint(Function function, FaultScript script, int port, Conditions conditions)
      throws IOException {
    this(function, script, HttpServer.create(loopback(port), BACKLOG), conditions);
  }

  private Endpoint(
      Function function, FaultScript script, HttpServer server, Conditions conditions) {
    this.function = function;
    this.script = script;
    this.conditions = conditions;
    this.server = server;
    service = new Service(function, conditions);
    Bucket bucket = function.bucket();
    server.setExecutor(threads);
    server.createContext("/", exchange -> answer(exchange).sendTo(exchange));
    server.createContext(
        Bucket.PATH,
        exchange -> {
          LockSupport.parkNanos(conditions.roundTrip().toNanos());
          bucket.serve(exchange);
        });
    server.start();
  }

  /** Serves over TLS, as Lambda does. The context's certificate must be for localhost. */
  public static Endpoint overTls(Function function, Conditions conditions, SSLContext tls)
      throws IOException {
    HttpsServer server = HttpsServer.create(loopback(0), BACKLOG);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    return new Endpoint(function, FaultScript.FAULTLESS, server, conditions);
  }

  public URI uri() {
    String origin = server instanceof HttpsServer ? "https://localhost:" : "http://127.0.0.1:";
    return URI.create(origin + server.getAddress().getPort());
  }

  /** The environment variables that point a client at this endpoint and keep it away from AWS. */
  public Map<String, String> clientEnvironment() {
    return offlineEnvironment(uri());
  }

  static Map<String, String> offlineEnvironment(URI endpoint) {
    return Map.of(
        "AWS_ACCESS_KEY_ID",
        "test",
        "AWS_SECRET_ACCESS_KEY",
        "test",
        "AWS_REGION",
        "us-east-1",
        "AWS_ENDPOINT_URL",
        endpoint.toString(),
        "AWS_ENDPOINT_URL_LAMBDA",
        endpoint.toString(),
        "AWS_EC2_METADATA_DISABLED",
        "true");
  }

  /** How many Invoke requests have arrived. */
  public int calls() {
    return calls.get();
  }

  /** The most Invoke requests that were open at once. */
  public int peakInFlight() {
    return peak.get();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port);
  }

  private Response answer(HttpExchange exchange) throws IOException {
    String payload = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    String path = URLDecoder.decode(exchange.getRequestURI().getRawPath(), UTF_8);
    if (path.contains("/account-settings")) {
      int quota = conditions.quota();
      Map<String, Integer> limits =
          Map.of("ConcurrentExecutions", quota, "UnreservedConcurrentExecutions", quota);
      return Response.ok(Json.object("AccountLimit", limits));
    } else if (!path.matches("/2015-03-31/functions/" + FUNCTION_NAME + "(:live)?/\\w+")) {
      return Response.refusal(404, "ResourceNotFoundException");
    }
    return path.endsWith("/invocations") ? invoke(payload) : configuration();
  }

  private Response invoke(String payload) throws IOException {
    peak.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
    try {
      return script.answer(new FaultScript.Call(calls.getAndIncrement(), payload, service));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the endpoint is closing", e);
    } finally {
      inFlight.decrementAndGet();
    }
  }

  private Response configuration() {
    Template template = function.template();
    return Response.ok(
        Json.object(
            "FunctionName",
            FUNCTION_NAME,
            "Version",
            "1",
            "State",
            "Active",
            "Runtime",
            template.runtime(),
            "Architectures",
            List.of(template.architecture()),
            "SnapStart",
            Map.of("OptimizationStatus", template.snapStart() ? "On" : "Off"),
            "Environment",
            Map.of("Variables", Map.of(ContentStore.BUCKET_VARIABLE, Bucket.NAME)),
            "MemorySize",
            template.memoryMb(),
            "Timeout",
            template.timeout().toSeconds()));
  }
}
