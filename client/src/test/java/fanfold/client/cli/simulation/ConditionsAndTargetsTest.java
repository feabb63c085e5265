package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.study.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The first seat wins with a chance of 0.8 - bonus. One trial in ten records "won", at 70%. */
class ConditionsAndTargetsTest {
  private static final String GAME =
      """
      static final Parameter<Double> BONUS = Parameter.real("bonus", "", 0, 0, 1);
      public List<Parameter<?>> parameters() { return List.of(BONUS); }
      public Trial setUp(Settings settings, Sheet sheet) {
        Sheet.Chance seat1 = sheet.chance("seat1"), seat2 = sheet.chance("seat2");
        Sheet.Chance won = sheet.chance("won");
        return draws -> {
          (draws.chance(0.8 - settings.get(BONUS)) ? seat1 : seat2).record(true);
          if (draws.chance(0.1)) won.record(draws.chance(0.7));
        };
      }
      """;

  private static Path jar;

  @TempDir Path folder;

  @BeforeAll
  static void build(@TempDir Path jars) throws IOException {
    jar = Jars.of(jars.resolve("game.jar"), Map.of("Game", GAME));
  }

  @Test
  void aJointChanceIsNeverShownWithoutItsConditionalRate() {
    Cli run = Cli.run("run Game --seed 1 --jar " + jar + " --out " + folder);
    assertThat(run.out())
        .containsPattern("won +all trials +[67]\\.\\d+%")
        .containsPattern("won.conditional +[\\d,]+ trials +(69|70)\\.\\d+%")
        .contains("The figure for won counts the others as 0")
        .doesNotContain("seat1.conditional");

    JsonNode rate = Cli.json("resume", folder).at("/results/0/measures/won.conditional");
    assertThat(rate.get("trials").asInt()).isCloseTo(10_000, within(300));
    assertThat(folder.resolve("results.csv"))
        .content()
        .contains("won,100000,0.0", "won.conditional," + rate.get("trials") + ",0.");
  }

  @Test
  void aSearchReachesATargetWhicheverWayItIsCutAndKeepsIt() {
    String search =
        "search Game bonus=0..0.8 --target Seat1=50% --trials 100k --seed 1 --jar " + jar;
    JsonNode found = Cli.json(search + " --out " + folder);
    assertThat(found.at("/best/variant/bonus").asDouble()).isCloseTo(0.3, within(0.01));
    assertThat(found.get("target").asDouble()).isEqualTo(0.5);
    assertThat(found.get("targetReached").asBoolean()).isTrue();
    assertThat(Cli.json(search + " --batches 3").get("fingerprint"))
        .isEqualTo(found.get("fingerprint"));
    assertThat(Study.from(folder).resume().search().orElseThrow().goal().target()).isEqualTo(0.5);
  }

  @Test
  void aTargetOutOfReachIsSaidToBe() {
    assertThat(
            Cli.run("search Game bonus=0..0.1 --target seat1=0.5 --trials 3k --seed 1 --jar " + jar)
                .out())
        .contains("does NOT include the target of 50%");
    assertThat(Cli.run("search Game bonus=0..1 --target seat1=50 --jar " + jar).refusal())
        .contains("from 0% to 100%");
    assertThat(Cli.run("search Game bonus=0..1 --target seat1 --jar " + jar).refusal())
        .contains("is like seat1=50%");
  }

  @Test
  void aConstraintComparesTwoMeasures() {
    JsonNode found =
        Cli.json(
            "search Game bonus=0..0.8 --maximise seat1 --require seat1<=seat2 --seed 1 --jar", jar);
    assertThat(found.at("/best/variant/bonus").asDouble()).isBetween(0.3, 0.32);
    assertThat(found.at("/constraints/0/measure").asString()).isEqualTo("seat1 - seat2");
  }
}
