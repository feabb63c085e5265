package fanfold.client;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import fanfold.client.cli.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The API is whole in itself, and changes only on purpose. */
class ApiTest {
  private static final Set<String> PACKAGES =
      Set.of(
          "fanfold.core",
          "fanfold.core.play",
          "fanfold.core.text",
          "fanfold.client.study",
          "fanfold.client.run",
          "fanfold.client.backend",
          "fanfold.client.dispatch",
          "fanfold.client.stats",
          "fanfold.client.diagnostics",
          "fanfold.client.analysis.game");

  private static final List<JavaClass> TYPES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("fanfold").stream()
              .filter(ApiTest::isApi)
              .sorted(Comparator.comparing(JavaClass::getName))
              .toList();

  @Test
  void noSignatureNamesATypeOutsideIt() {
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : TYPES) {
      Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
          .flatMap(parent -> parent.getAllInvolvedRawTypes().stream())
          .filter(ApiTest::isInternal)
          .forEach(parent -> leaks.add(type.getName() + " extends " + parent.getName()));
      membersOf(type)
          .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ApiTest::isInternal))
          .forEach(member -> leaks.add(member.getFullName()));
    }
    assertThat(TYPES).extracting(JavaClass::getSimpleName).contains("Study", "Game");
    assertThat(leaks).isEmpty();
  }

  /** A line that goes from the snapshot breaks a compiled program, and needs an upgrade step. */
  @Test
  void itHasTheMembersOfItsSnapshot() throws IOException {
    Snapshot.verify("api", TYPES.stream().map(ApiTest::describe).collect(joining()));
  }

  @Test
  void theExamplesUseNothingElse() throws IOException {
    Pattern imported = Pattern.compile("import (?:static )?(fanfold[a-z.]*)\\.[A-Z]");
    List<String> used = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("../examples"))) {
      for (Path source : files.filter(file -> file.toString().endsWith(".java")).toList()) {
        imported
            .matcher(Files.readString(source))
            .results()
            .forEach(each -> used.add(each.group(1)));
      }
    }
    assertThat(used).isNotEmpty().isSubsetOf(PACKAGES);
  }

  private static String describe(JavaClass type) {
    return membersOf(type)
        .map(member -> member.getFullName().substring(type.getName().length() + 1))
        .map(name -> "  " + name.replaceAll("(?:[a-z]+\\.)+(?=[A-Z])", "") + "\n")
        .sorted()
        .collect(joining("", type.getName() + "\n", ""));
  }

  private static Stream<JavaMember> membersOf(JavaClass type) {
    return type.getMembers().stream()
        .filter(member -> isVisible(member.getModifiers()))
        .filter(member -> !member.getName().matches("equals|hashCode|toString|values|valueOf"));
  }

  private static boolean isInternal(JavaClass type) {
    return type.getPackageName().startsWith("fanfold") && !isApi(type.getBaseComponentType());
  }

  private static boolean isApi(JavaClass type) {
    return PACKAGES.contains(type.getPackageName())
        && isVisible(type.getModifiers())
        && type.getEnclosingClass().map(ApiTest::isApi).orElse(true);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return (modifiers.contains(PUBLIC) || modifiers.contains(PROTECTED))
        && !modifiers.contains(SYNTHETIC);
  }
}
