package fanfold.loopback;

import com.sun.net.httpserver.HttpExchange;
import fanfold.core.BadInput;
import fanfold.core.internal.ContentStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;

/**
 * The stack's bucket, in memory, with the S3 calls that a run and its function make. It is
 * thread-safe.
 */
public final class Bucket {
  static final String NAME = "fanfold-uploads";

  /** Starts the path of each request. */
  static final String PATH = "/" + NAME + "/";

  private final Map<String, byte[]> objects = new ConcurrentHashMap<>();
  private final List<String> requests = Collections.synchronizedList(new ArrayList<>());

  /** The compressed objects by their keys. A test may change them. */
  public Map<String, byte[]> objects() {
    return objects;
  }

  /** The keys of the requests so far that had this HTTP method. */
  public List<String> keysOf(String method) {
    return List.copyOf(requests).stream()
        .filter(each -> each.startsWith(method + " "))
        .map(each -> each.substring(method.length() + 1))
        .toList();
  }

  /** For a function in this process. */
  InputStream open(String key) throws IOException {
    requests.add("GET " + key);
    byte[] object = objects.get(key);
    if (object == null) {
      throw new BadInput(ContentStore.MISSING + key);
    }
    return new GZIPInputStream(new ByteArrayInputStream(object));
  }

  void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String method = exchange.getRequestMethod();
      String key = exchange.getRequestURI().getPath().substring(PATH.length());
      requests.add(method + " " + key);
      if (method.equals("PUT")) {
        objects.put(key, exchange.getRequestBody().readAllBytes());
      }
      byte[] object = objects.get(key);
      exchange
          .getResponseHeaders()
          .set(
              "Last-Modified",
              DateTimeFormatter.RFC_1123_DATE_TIME.format(Instant.now().atOffset(ZoneOffset.UTC)));
      if (object != null && method.equals("GET")) {
        exchange.sendResponseHeaders(200, object.length);
        exchange.getResponseBody().write(object);
      } else {
        exchange.sendResponseHeaders(object == null ? 404 : 200, -1);
      }
    }
  }
}
