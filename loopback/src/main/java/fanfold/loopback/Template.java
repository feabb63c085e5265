package fanfold.loopback;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** One function's settings, as {@code template.yaml} would deploy them. */
public record Template(
    Path jar,
    String handler,
    String runtime,
    String architecture,
    int memoryMb,
    Duration timeout,
    boolean snapStart,
    Map<String, String> environment) {

  /** The function that the client calls. */
  public static Template read(Path file) {
    return read(file, "Function");
  }

  public static Template read(Path file, String resource) {
    JsonNode function =
        new YAMLMapper().readTree(file).at("/Resources/" + resource + "/Properties");
    Map<String, String> environment = new HashMap<>();
    function
        .at("/Environment/Variables")
        .forEachEntry((name, value) -> environment.put(name, value.asString()));
    return new Template(
        file.toAbsolutePath().resolveSibling(function.required("CodeUri").asString()),
        function.required("Handler").asString(),
        function.required("Runtime").asString(),
        function.required("Architectures").required(0).asString(),
        function.required("MemorySize").asInt(),
        Duration.ofSeconds(function.required("Timeout").asInt()),
        function.at("/SnapStart/ApplyOn").asString("").equals("PublishedVersions"),
        environment);
  }

  public Template withoutSnapStart() {
    return new Template(jar, handler, runtime, architecture, memoryMb, timeout, false, environment);
  }

  public Template withTimeout(Duration other) {
    return new Template(
        jar, handler, runtime, architecture, memoryMb, other, snapStart, environment);
  }

  public Template withJar(Path other) {
    return new Template(
        other, handler, runtime, architecture, memoryMb, timeout, snapStart, environment);
  }

  public Template withVariable(String name, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(name, value);
    return new Template(jar, handler, runtime, architecture, memoryMb, timeout, snapStart, more);
  }
}
