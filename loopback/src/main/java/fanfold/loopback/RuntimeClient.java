package fanfold.loopback;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import com.amazonaws.services.lambda.runtime.serialization.PojoSerializer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.utilslite.SdkInternalThreadLocal;

/** How to start AWS's runtime interface client as Lambda's Java runtime would. */
final class RuntimeClient {
  private static final String LIBRARY_PROPERTY =
      "com.amazonaws.services.lambda.runtime.api.client.runtimeapi.NativeClient.JNI";

  // Left alone, every client rewrites one shared copy of this library, and so crashes the others.
  private static final Path LIBRARY = unpackLibrary();

  private RuntimeClient() {}

  /**
   * The command, to which the handler's name must be added. The working folder is on its class
   * path.
   */
  static List<String> command(Template template, List<Path> jars, Path temporary) {
    List<String> command = new ArrayList<>(LambdaTools.hidingInterpreters());
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + template.memoryMb() + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Djava.io.tmpdir=" + temporary,
            "-D" + LIBRARY_PROPERTY + "=" + LIBRARY,
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "--enable-native-access=ALL-UNNAMED"));
    // Lambda stops the JIT at C1, except with SnapStart. This argument outranks JAVA_TOOL_OPTIONS.
    if (!template.snapStart()) {
      command.add("-XX:TieredStopAtLevel=1");
    }
    String classPath =
        Stream.concat(
                jars.stream(),
                Stream.of(
                        AWSLambda.class,
                        Context.class,
                        PojoSerializer.class,
                        SdkInternalThreadLocal.class)
                    .map(RuntimeClient::jarOf))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    command.addAll(List.of("-cp", classPath, AWSLambda.class.getName()));
    return command;
  }

  private static Path unpackLibrary() {
    String system = Files.exists(Path.of("/etc/alpine-release")) ? "linux_musl" : "linux";
    String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64";
    try (InputStream library =
        AWSLambda.class.getResourceAsStream(
            "/jni/libaws-lambda-jni.%s-%s.so".formatted(system, processor))) {
      Path copy = Files.createTempFile("fanfold-runtime-", ".so");
      copy.toFile().deleteOnExit();
      return Files.write(copy, requireNonNull(library).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path jarOf(Class<?> member) {
    return Path.of(
        URI.create(member.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
