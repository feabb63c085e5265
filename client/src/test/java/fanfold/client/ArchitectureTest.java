package fanfold.client;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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
        "fanfold.games..", "fanfold.client..", "fanfold.lambda..", "java.nio.file..", "java.net..");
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
  void onlyCommandsKnowAGame() {
    confine(
        "fanfold.games..", "fanfold.games..", "fanfold.client.cli..", "fanfold.client.analysis..");
  }

  @Test
  void eachLibraryStaysInItsPlace() {
    confine(
        "software.amazon.awssdk.services..",
        "fanfold.client.internal.backend",
        "fanfold.client.run");
    confine("com.amazonaws..", "fanfold.lambda", "fanfold.loopback");
    confine("io.jenetics..", "fanfold.client.internal.search", "fanfold.client.cli..");
    confine("picocli..", "fanfold.client.cli..", "fanfold.loopback");
    confine("fanfold.loopback..", "fanfold.loopback");
  }

  @Test
  void workFlowsOneWayThroughTheClient() {
    slices().matching("fanfold.client.(*)..").should().beFreeOfCycles().check(CODE);
    forbid("fanfold.client.dispatch", "fanfold.client.backend", "fanfold.client.internal.search");
    forbid("fanfold.client.internal.search", "fanfold.client.backend", "fanfold.client.run");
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
