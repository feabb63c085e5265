package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Main;
import fanfold.client.cli.Spawned;
import fanfold.loopback.LocalLambda;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code scripts/local-lambda} runs, from the folder of a user's sources. */
class LocalLambdaTest {
  private static final String RUN = "run queue --seed 1 --trials 20k --batches 20 --jar queue.jar";

  @TempDir Path folder;

  @Test
  void aRunIsStoppedInGoodOrderAndResumedWithTheJarThatItKept() throws Exception {
    Path jar = Files.copy(Jars.QUEUE, folder.resolve("queue.jar"));
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve("fanfold.core.Simulation"), "example.CallCentre");
    Path journal = folder.resolve("run/journal.jsonl");

    Spawned first = start(RUN + " --backend lambda --concurrency 1 --out run");
    while (first.process().isAlive()
        && !(Files.exists(journal) && Files.readString(journal).contains("finished"))) {
      Thread.sleep(5);
    }
    first.process().destroy();

    assertThat(first.finish().err())
        .containsSubsequence("0 retried", "interrupted", "resume run", "put scripts/local-lambda")
        .doesNotContain("without a bill");

    Files.delete(jar);
    assertThat(start("resume run --json").finish().json().get("fingerprint"))
        .isEqualTo(Cli.json(RUN.replace(" queue.jar", ""), Jars.QUEUE).get("fingerprint"));
  }

  private Spawned start(String words) throws IOException {
    List<String> command = new ArrayList<>(Spawned.java(LocalLambda.class));
    // With one carrier, a virtual thread that blocks in a native read stops the whole endpoint.
    command.add(1, "-Djdk.virtualThreadScheduler.maxPoolSize=1");
    command.addAll(List.of("--template", Path.of("../template.yaml").toAbsolutePath().toString()));
    command.addAll(Spawned.java(Main.class));
    command.addAll(List.of(words.split(" ", -1)));
    return Spawned.start(folder, command, Map.of());
  }

  @Test
  void histogramsOfOverSixMegabytesTravelWithoutTheirZeros() throws Exception {
    String wide =
        "public Trial setUp(Settings settings, Sheet sheet) { for (int i = 0; i < 40; i++) { sheet.histogram(\"h\" + i, 100_000); } return draws -> {}; }";
    Jars.of(folder.resolve("own.jar"), Map.of("wide", wide));

    assertThat(start("run wide --jar own.jar --trials 1 --backend lambda").finish().status())
        .isZero();
  }
}
