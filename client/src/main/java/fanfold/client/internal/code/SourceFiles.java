package fanfold.client.internal.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import fanfold.core.BadInput;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.CodeFingerprint;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.SimulationJar;
import fanfold.core.text.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** Compiles a simulation from its source file, with any classes that it needs from beside it. */
public final class SourceFiles {
  private static final int MOST_BYTES = 4_000_000;

  /** The Java version of the function's runtime. */
  private static final String RELEASE = "25";

  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

  private SourceFiles() {}

  public static boolean isSource(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".java");
  }

  /**
   * A jar of one file's simulation, or one that compares those of several files.
   *
   * @throws BadInput with the first error, if a file does not compile
   */
  public static SimulationJar compile(List<Path> files) {
    return Uncheck.get(
        () -> {
          if (files.size() == 1) {
            return compile(files.getFirst()).load(files.getFirst().toString());
          }
          List<String> names = files.stream().map(Path::toString).toList();
          if (Set.copyOf(names).size() < names.size()) {
            throw new BadInput("a file cannot be compared with itself");
          }
          JarWriter all =
              new JarWriter().add(SimulationJar.VERSIONS, String.join("\n", names).getBytes(UTF_8));
          for (int i = 0; i < files.size(); i++) {
            all.add(i + ".jar", compile(files.get(i)).bytes());
          }
          return all.load(String.join(" and ", names));
        });
  }

  private static JarWriter compile(Path file) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (!Files.isRegularFile(file)) {
      throw new BadInput("there is no file " + file);
    } else if (Files.size(file) > MOST_BYTES) {
      throw new BadInput(file + " is larger than the limit of 4 MB");
    } else if (javac == null) {
      throw new BadInput("this Java has no compiler for " + file + ". Point JAVA_HOME at a JDK");
    }
    Path classes = ContentStore.ofThisProcess().scratchFolder();
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "--release",
            RELEASE,
            "-proc:none",
            "-d",
            classes.toString(),
            "-cp",
            classPath(),
            "-sourcepath",
            sourceRootOf(file).toString());
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
      JavacTask task =
          (JavacTask) javac.getTask(null, files, problems, options, null, List.of(new Text(file)));
      List<String> simulations = simulationsOf(task, file, problems);
      task.generate();
      requireNoError(problems, file);
      return new JarWriter().addAll(classes).listing(simulations);
    } finally {
      FileUtils.deleteQuietly(classes.toFile());
    }
  }

  /** The public classes at the top of the file that are simulations. */
  private static List<String> simulationsOf(
      JavacTask task, Path file, DiagnosticCollector<JavaFileObject> problems) throws IOException {
    Trees trees = Trees.instance(task);
    CompilationUnitTree unit = task.parse().iterator().next();
    task.analyze();
    requireNoError(problems, file);
    TypeMirror simulation = task.getElements().getTypeElement(Simulation.class.getName()).asType();
    List<String> names =
        unit.getTypeDecls().stream()
            .map(type -> trees.getElement(trees.getPath(unit, type)))
            .filter(
                type ->
                    type instanceof TypeElement
                        && type.getModifiers().contains(javax.lang.model.element.Modifier.PUBLIC))
            .filter(type -> task.getTypes().isSubtype(type.asType(), simulation))
            .map(Object::toString)
            .toList();
    if (names.isEmpty()) {
      throw new BadInput(
          file
              + " has no public class that implements fanfold.core.Model or fanfold.core.play.Game");
    }
    return names;
  }

  private static void requireNoError(DiagnosticCollector<JavaFileObject> problems, Path file) {
    for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
      if (problem.getKind() == Diagnostic.Kind.ERROR) {
        throw new BadInput(
            "%s:%s: %s"
                .formatted(
                    problem.getSource() == null ? file : problem.getSource().getName(),
                    problem.getLineNumber(),
                    problem.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ")));
      }
    }
  }

  /**
   * The root of the file's package tree, or the file's own folder if its path does not match its
   * package.
   */
  private static Path sourceRootOf(Path file) throws IOException {
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    Matcher declared = PACKAGE.matcher(SavedText.of(Files.readAllBytes(file)));
    Path inPackage = Path.of(declared.find() ? declared.group(1).replace('.', '/') : "");
    return folder.endsWith(inPackage)
        ? folder.resolve("../".repeat(inPackage.getNameCount())).normalize()
        : folder;
  }

  /** Where Fanfold's core and games were loaded from. */
  private static String classPath() {
    return Catalog.installed().simulations().stream()
        .map(each -> CodeFingerprint.sourceOf(each.getClass()).toString())
        .distinct()
        .collect(joining(File.pathSeparator));
  }

  /**
   * A source file as editors save it. A copy under another name, such as {@code Darts2.java},
   * compiles too.
   */
  private static final class Text extends SimpleJavaFileObject {
    private final Path file;

    Text(Path file) {
      super(file.toUri(), Kind.SOURCE);
      this.file = file;
    }

    @Override
    public String getName() {
      return file.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      return SavedText.of(Files.readAllBytes(file));
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE;
    }
  }
}
