package fanfold.client;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("fanfold");

  @Test
  void theCoreKnowsNothingAboveIt() {
    forbid("fanfold.core..", "fanfold.games..", "fanfold.client..", "fanfold.lambda..");
  }

  @Test
  void aGameKnowsOnlyTheCore() {
    slices().matching("fanfold.games.(*)..").should().notDependOnEachOther().check(CODE);
    forbid(
        "fanfold.games..",
        "fanfold.core.internal..",
        "fanfold.client..",
        "fanfold.lambda..",
        "java.nio.file..",
        "java.net..");
    noClasses()
        .that()
        .resideInAPackage("fanfold.games..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .dependOnClassesThat()
        .haveNameMatching("java\\.util\\..*Random.*")
        .check(CODE);
  }

  @Test
  void onlyCommandsAndAnalysesKnowAGame() {
    confine(
        "fanfold.games..", "fanfold.games..", "fanfold.client.cli..", "fanfold.client.analysis..");
  }

  @Test
  void eachLibraryStaysInItsPlace() {
    confine(
        "software.amazon.awssdk.services..",
        "fanfold.client.internal.backend",
        "fanfold.client.diagnostics",
        "fanfold.lambda");
    confine("com.amazonaws..", "fanfold.lambda", "fanfold.loopback");
    confine("io.jenetics..", "fanfold.client.internal.search", "fanfold.client.study");
    confine("picocli..", "fanfold.client.cli..", "fanfold.loopback");
    confine("fanfold.loopback..", "fanfold.loopback");
  }

  @Test
  void noPackagesOfTheClientFormACycle() {
    slices().matching("fanfold.client.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void noPackagesOfSushiGoFormACycle() {
    slices().matching("fanfold.games.sushigo.(*)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void eachLayerOfTheClientUsesOnlyThoseBelowIt() {
    List<String> fromTheTop =
        List.of(
            "cli",
            "cli.(battleship|cloud|dice|duel|simulation|sushi)",
            "cli.game",
            "cli.run",
            "cli.options",
            "cli.terminal",
            "report",
            "(analysis.(battleship|dice|duel|sushi)|deploy|diagnostics)",
            "analysis.game",
            "study",
            "internal.(session|check|program)",
            "run",
            "internal.(search|store|backend|code)",
            "internal.dispatch",
            "internal.(rounds|text)",
            "(backend|dispatch|stats)");
    ToIntFunction<JavaClass> layer =
        type ->
            IntStream.range(0, fromTheTop.size())
                .filter(i -> type.getPackageName().matches("fanfold.client." + fromTheTop.get(i)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getName() + " is in no layer"));

    assertThat(dependenciesWithinTheClient())
        .isNotEmpty()
        .filteredOn(
            use -> layer.applyAsInt(use.getTargetClass()) <= layer.applyAsInt(use.getOriginClass()))
        .isEmpty();
  }

  @Test
  void commandsAndAnalysesReachTheMachineryOnlyThroughTheApi() {
    for (String user :
        List.of("fanfold.client.cli..", "fanfold.client.analysis..", "fanfold.client.report")) {
      forbid(
          user,
          "fanfold.client.internal.search",
          "fanfold.client.internal.dispatch",
          "fanfold.client.internal.backend");
    }
    forbid("fanfold.client.cli..", "org.apache.commons.statistics..");
  }

  private static List<Dependency> dependenciesWithinTheClient() {
    return CODE.stream()
        .filter(type -> type.getPackageName().startsWith("fanfold.client"))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> use.getTargetClass().getPackageName().startsWith("fanfold.client"))
        .filter(
            use ->
                !use.getTargetClass()
                    .getPackageName()
                    .equals(use.getOriginClass().getPackageName()))
        .toList();
  }

  @Test
  void namesSayWhatAThingIs() {
    classes().should().haveNameNotMatching(".*(Manager|Helper|Utils?)").check(CODE);
  }

  private static void forbid(String user, String... used) {
    noClasses()
        .that()
        .resideInAPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .check(CODE);
  }

  private static void confine(String used, String... users) {
    noClasses()
        .that()
        .resideOutsideOfPackages(users)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used)
        .check(CODE);
  }
}
