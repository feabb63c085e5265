package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.study.Study;
import fanfold.core.internal.SimulationJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The private copy from which a user's jar is loaded. */
class JarCopyTest {
  @TempDir Path folder;

  @Test
  @Timeout(60)
  void loadsOfOneJarShareACopyThatGoesWithTheLastOfThem() throws Exception {
    Path jar = Jars.of(folder.resolve("one.jar"), Map.of("one", Jars.recording("1")));
    List<SimulationJar> loads = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      loads.add(SimulationJar.open(jar));
    }
    Path copy = loads.getFirst().copy();
    assertThat(loads.stream().map(SimulationJar::copy).distinct()).containsExactly(copy);

    loads.clear();
    while (Files.exists(copy.getParent())) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(copy).doesNotExist();
  }

  @Test
  void aStudyKeepsItsCodeWhenTheJarIsRebuilt() throws IOException {
    Path jar = folder.resolve("own.jar");
    // The nested class is first loaded when a trial is played.
    String late = "static class Late { static int value() { return %s; } }";
    String model = Jars.recording("Late.value()");
    Study before = Study.of(Jars.of(jar, Map.of("own", model + late.formatted(1))), "own", 1);
    Study after = Study.of(Jars.of(jar, Map.of("own", model + late.formatted(2))), "own", 1);
    Files.delete(jar);
    System.gc();

    assertThat(before.run(10).getFirst().estimate("x").mean()).isEqualTo(1);
    assertThat(after.run(10).getFirst().estimate("x").mean()).isEqualTo(2);
  }
}
