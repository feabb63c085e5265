package fanfold.client.internal.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fanfold.core.BadInput;
import fanfold.core.internal.program.Manifest;
import fanfold.core.internal.program.SearchPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.math.NumberUtils;

/** Finds, without running it, what would keep a program from starting in the function. */
public final class Portability {
  private static final String BUILD_STATIC =
      "Link it statically, as with `gcc -static` or Rust's musl target";
  private static final String BRING_IT =
      "Put a relocatable copy in this folder, start it by its path, and add its folder with --include";

  /** The shared libraries of Amazon Linux 2023 that a program may count on. */
  private static final Pattern LIBRARY_ON_LAMBDA =
      Pattern.compile(
          "(lib(c|m|dl|rt|pthread|util|resolv|gcc_s|stdc\\+\\+|z)|ld-linux-[\\w-]+)\\.so.*");

  /**
   * For each family of symbol versions (glibc, GCC's C++ library), the last number of the newest
   * version on Amazon Linux 2023.
   */
  private static final Map<String, Integer> NEWEST =
      Map.of("GLIBC_2.", 34, "GLIBCXX_3.4.", 29, "CXXABI_1.3.", 13);

  /** How the executables of macOS and Windows begin. */
  private static final List<String> OTHER_SYSTEMS =
      List.of("\u00cf\u00fa\u00ed\u00fe", "\u00ca\u00fe\u00ba\u00be\0\0\0\2", "MZ");

  private final SortedMap<String, String> processors = new TreeMap<>();
  private final Set<String> obstacles = new LinkedHashSet<>();
  private final Path folder;
  private final List<Path> brought;

  /** The files and folders that travel with the program are given by their absolute paths. */
  Portability(Path folder, List<Path> brought) {
    this.folder = folder;
    this.brought = brought;
  }

  /**
   * Checks a program against a function's processor.
   *
   * @throws BadInput with the remedy, if it cannot run there
   */
  public static void require(Manifest.Needs needs, String processor) {
    if (!needs.obstacles().isEmpty()) {
      throw new BadInput("the program cannot run on Lambda: " + needs.obstacles().getFirst());
    }
    needs
        .processors()
        .forEach(
            (file, builtFor) -> {
              if (!builtFor.equals(processor)) {
                throw new BadInput(
                    "the program cannot run on Lambda: %s is built for %s, and the function runs on %s. Build it for Linux on %3$s%s"
                        .formatted(
                            file,
                            builtFor,
                            processor,
                            builtFor.contains(" ")
                                ? ""
                                : ", or run `fanfold deploy --architecture " + builtFor + "`"));
              }
            });
  }

  /**
   * Whether a file belongs to this machine's software, and so is not uploaded unless it is
   * included.
   */
  static boolean isInstalled(Path file, Path folder) throws IOException {
    Path real = file.toRealPath();
    return !(real.startsWith(folder.toRealPath()) && folder.getParent() != null)
        && (real.toString()
                .matches("/(usr|s?bin|lib\\w*|etc|proc|sys|nix|snap|System|opt/homebrew)/.*")
            || SearchPath.foldersOf(SearchPath.own())
                .anyMatch(each -> each.toPath().equals(real.getParent())));
  }

  void obstacle(String reason) {
    obstacles.add(reason);
  }

  /** Looks at the first word of a command, and at the interpreter that it names in turn. */
  void checkStart(String name) throws IOException {
    Path file = folder.resolve(name).normalize();
    if (name.matches("(/usr)?/bin/[^/]+|[^/\\\\]+")
        && SearchPath.ON_LAMBDA.contains(file.getFileName().toString())) {
      return;
    } else if (!name.matches(".*[/\\\\].*") || !Files.isRegularFile(file) || !isBrought(file)) {
      obstacle("it has no %s. %s".formatted(name, BRING_IT));
    } else if (!isBroughtWhole(file)) {
      obstacle(
          "%s is only a link to this machine's %s. %s"
              .formatted(name, file.toRealPath(), BRING_IT));
    } else if (startOf(file).startsWith("#!")) {
      String[] words =
          startOf(file)
              .substring(2)
              .lines()
              .findFirst()
              .orElse("")
              .strip()
              .split("\\s+(-S\\s+)?", -1);
      String interpreter = words[0].endsWith("/env") && words.length > 1 ? words[1] : words[0];
      if (!SearchPath.ON_LAMBDA.contains(interpreter.replaceFirst("^(/usr)?/bin/", ""))) {
        obstacle("%s needs %s, which it lacks. %s".formatted(name, interpreter, BRING_IT));
      }
    }
  }

  /** Looks at any file that a command names, in case it is machine code. */
  void checkFile(String name) throws IOException {
    Path file = folder.resolve(name);
    String start = Files.isRegularFile(file) && Files.isExecutable(file) ? startOf(file) : "";
    if (start.startsWith(Elf.MAGIC)) {
      checkElf(name, Elf.read(file));
    } else if (OTHER_SYSTEMS.stream().anyMatch(start::startsWith)) {
      obstacle(
          "%s is built for %s. Build it for Linux"
              .formatted(name, start.startsWith("MZ") ? "Windows" : "macOS"));
    }
  }

  Manifest.Needs needs() {
    return new Manifest.Needs(processors, List.copyOf(obstacles));
  }

  private void checkElf(String name, Elf elf) throws IOException {
    processors.put(name, elf.processor());
    if (!elf.loader().matches("|/lib(64)?/ld-linux-[\\w-]+\\.so\\.\\d")) {
      obstacle("%s needs the loader %s. %s".formatted(name, elf.loader(), BUILD_STATIC));
    }
    for (String library : elf.libraries()) {
      if (!LIBRARY_ON_LAMBDA.matcher(library).matches() && !bringsFileNamed(library)) {
        obstacle(
            "%s needs %s, which it lacks. %s, or add the library's folder with --include"
                .formatted(name, library, BUILD_STATIC));
      }
    }
    for (String version : elf.versions()) {
      for (Map.Entry<String, Integer> newest : NEWEST.entrySet()) {
        if (version.startsWith(newest.getKey())
            && NumberUtils.toInt(version.substring(newest.getKey().length())) > newest.getValue()
            && (version.startsWith("GLIBC_") || !bringsFileNamed("libstdc++.so.6"))) {
          obstacle(
              "%s needs %s, and Lambda has %s%s. %s"
                  .formatted(
                      name,
                      version.replace("GLIBC_", "glibc "),
                      newest.getKey().replace("GLIBC_", "glibc "),
                      newest.getValue(),
                      BUILD_STATIC));
        }
      }
    }
  }

  private boolean isBrought(Path file) {
    return brought.stream().anyMatch(file::startsWith);
  }

  /**
   * Whether the file's real path is among the uploaded files, or inside an uploaded folder. A link
   * in a folder is packed as a link, so its target must be uploaded too.
   */
  private boolean isBroughtWhole(Path file) throws IOException {
    Path real = file.toRealPath();
    return brought.stream().anyMatch(each -> real.startsWith(Uncheck.<Path>get(each::toRealPath)));
  }

  private boolean bringsFileNamed(String name) throws IOException {
    for (Path each : brought) {
      try (Stream<Path> tree = Files.walk(Files.isDirectory(each) ? each.toRealPath() : each)) {
        if (tree.anyMatch(file -> file.endsWith(name))) {
          return true;
        }
      }
    }
    return false;
  }

  private static String startOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(256), ISO_8859_1);
    }
  }
}
