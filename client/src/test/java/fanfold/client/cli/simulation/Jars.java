package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Users' jars, built from source as a user would build them. */
final class Jars {
  static final Path QUEUE = Path.of("../examples/queue/target/queue.jar").toAbsolutePath();

  private Jars() {}

  /** Each model is its class's body, under a name that is its simulation's too. */
  static Path of(Path jar, Map<String, String> models) throws IOException {
    Path classes = Files.createTempDirectory(jar.getParent(), "classes");
    Path sources = Files.createTempDirectory(jar.getParent(), "sources");
    for (Map.Entry<String, String> model : models.entrySet()) {
      Files.writeString(
          sources.resolve(model.getKey() + ".java"),
          """
          import fanfold.core.*;
          import java.util.*;
          public class %1$s implements Model {
            public String name() { return "%1$s"; }
            %2$s
            %3$s
          }
          """
              .formatted(
                  model.getKey(),
                  model.getValue(),
                  model.getValue().contains("parameters()")
                      ? ""
                      : "public List<Parameter<?>> parameters() { return List.of(); }"));
    }
    try (Stream<Path> files = Files.list(sources)) {
      String path = System.getProperty("java.class.path");
      tool("javac", Stream.concat(Stream.of("-proc:none", "-cp", path, "-d", classes), files));
    }
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.write(services.resolve("fanfold.core.Simulation"), List.copyOf(models.keySet()));
    tool("jar", Stream.of("cf", jar, "-C", classes, "."));
    return jar;
  }

  /** The body of a model whose trials each record this expression as {@code x}. */
  static String recording(String expression) {
    return """
        public Trial setUp(Settings settings, Sheet sheet) {
          Sheet.Total x = sheet.number("x");
          int[] state = {0};
          return draws -> x.add(%s);
        }
        """
        .formatted(expression);
  }

  private static void tool(String name, Stream<?> arguments) {
    String[] words = arguments.map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
