package fanfold.client.internal.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import fanfold.core.BadInput;
import fanfold.core.Simulation;
import fanfold.core.internal.CodeFingerprint;
import fanfold.core.internal.SimulationJar;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Makes jars of simulations. The same entries always give the same bytes, and so the same key. */
public final class JarWriter {
  private static final String SERVICES = "META-INF/services/" + Simulation.class.getName();
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  private final SortedMap<String, byte[]> entries = new TreeMap<>();

  JarWriter() {}

  /**
   * The jars or folders from which these simulations of a Java program were loaded, as one jar.
   *
   * @throws BadInput if the function could not make one of them
   */
  public static SimulationJar ofClasses(List<Simulation> simulations) {
    for (Simulation each : simulations) {
      if (!Modifier.isPublic(each.getClass().getModifiers())
          || Stream.of(each.getClass().getConstructors())
              .noneMatch(one -> one.getParameterCount() == 0)) {
        throw new BadInput(
            "to run on Lambda, "
                + each.getClass().getName()
                + " must be a public class with a public constructor without arguments");
      }
    }
    JarWriter jar = new JarWriter();
    simulations.stream()
        .map(each -> CodeFingerprint.sourceOf(each.getClass()))
        .distinct()
        .forEach(source -> Uncheck.run(() -> jar.addAll(source)));
    return jar.listing(simulations.stream().map(each -> each.getClass().getName()).toList())
        .load("the simulation's classes");
  }

  JarWriter add(String name, byte[] content) {
    entries.put(name, content);
    return this;
  }

  /** Names the classes that are its simulations. */
  JarWriter listing(List<String> classes) {
    return add(SERVICES, String.join("\n", classes).getBytes(UTF_8));
  }

  /** Adds the files of a folder or of another jar. */
  JarWriter addAll(Path source) throws IOException {
    try (FileSystem other = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source)) {
      Path root = other == null ? source : other.getPath("/");
      try (Stream<Path> tree = Files.walk(root)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          add(
              FilenameUtils.separatorsToUnix(root.relativize(file).toString()),
              Files.readAllBytes(file));
        }
      }
    }
    return this;
  }

  byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> each : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(each.getKey());
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        zip.write(each.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** The name is used in error messages. */
  SimulationJar load(String name) {
    return Uncheck.get(() -> SimulationJar.read(name, new ByteArrayInputStream(bytes())));
  }
}
