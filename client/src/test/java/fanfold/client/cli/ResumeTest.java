package fanfold.client.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.backend.Fixtures;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.study.Study;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ResumeTest {
  private static final Function FUNCTION = new InProcessFunction(Fixtures.TEMPLATE);
  private static final String EVAL =
      "sushi eval --seed 5 --games 163,840 --batches 20 --order " + Cli.ORDER;
  private static final String SEARCH = "sushi search --seed 5 --games 200k --population 10";

  @TempDir Path folder;

  @Test
  void theCapStopsARunAndCountsWhatWasSpentBefore() throws IOException {
    FaultScript lossy =
        call -> {
          if (call.number() == 3 || call.number() == 5) {
            throw new IOException("lost");
          }
          return call.run();
        };
    try (Endpoint endpoint = new Endpoint(FUNCTION, lossy)) {
      Path run = folder.resolve("it's mine");
      Cli stopped =
          Cli.run(
              EVAL + " --json --backend lambda --max-cost $0.0009 --endpoint-url",
              endpoint.uri(),
              "--out",
              run);
      assertThat(stopped.status()).isEqualTo(3);
      assertThat(stopped.err())
          .containsSubsequence(
              "fanfold:live in us-east-1", "Expect about 20 calls", "list price", "for free")
          .contains("stopped at the cost cap", "it'\\''s mine' --max-cost 0.01");
      double spent = stopped.json().at("/cost/usd").asDouble();
      assertThat(spent).isBetween(2 * 0.0003, 0.0009);

      int callsBefore = endpoint.calls();
      assertThat(Cli.run("resume", run).status()).isEqualTo(3);
      assertThat(endpoint.calls()).isEqualTo(callsBefore);

      JsonNode resumed = Cli.json("resume --max-cost 1", run);
      assertThat(resumed.get("fingerprint")).isEqualTo(Cli.json(EVAL).get("fingerprint"));
      assertThat(resumed.at("/cost/usd").asDouble()).isGreaterThan(spent);
      assertThat(endpoint.calls())
          .as("two probes, two lost calls, and each batch once")
          .isEqualTo(24);
    }
  }

  @Test
  void aRunFarAboveItsCapStopsBeforePayingAndNamesACapThatWouldDo() throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli stopped =
          Cli.run(
              "ping --calls 40 --sleep 0 --million-calls-price 1000000 --max-cost 2 --endpoint-url",
              endpoint.uri(),
              "--out",
              folder);

      assertThat(stopped.status()).isEqualTo(3);
      assertThat(stopped.err()).contains("stopped before paying", "about $40.00");
      assertThat(endpoint.calls()).isZero();
      String cap = stopped.err().replaceFirst("(?s).*--max-cost (\\S+).*", "$1");
      assertThat(Cli.json("resume --max-cost " + cap, folder).at("/cost/usd").asDouble())
          .isBetween(41.0, 42.0);
    }
  }

  @Test
  void aLaterStageIsPricedAtItsOwnSpeed() throws IOException {
    Map<String, String> order = Map.of("order", Cli.ORDER);
    Round quick = Round.of("sushi-go", order, 1, "quick", 1000);
    Round slow =
        Round.of(
            "sushi-go", Map.of("order", Cli.ORDER, "opponents", "expert"), 1, "slow", 100_000_000);
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS);
        Session session =
            Study.of("sushi-go", 1)
                .open(new Venue.Lambda(Cloud.DEFAULT.at(endpoint.uri()), 0.01))) {
      session.play(quick);
      int calls = endpoint.calls();

      assertThatThrownBy(() -> session.play(slow)).hasMessageStartingWith("stopped before paying");
      assertThat(endpoint.calls()).isEqualTo(calls);
    }
  }

  // These take 1,500 and 3,900 core-seconds, at $0.000023 each. Their first stages take a few.
  @ParameterizedTest
  @CsvSource({"sushi search --exhaustive, 0.035", "battleship place --games 800k, 0.09"})
  void theFirstQuoteIncludesASlowLastStage(String command, double usd) throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli stopped =
          Cli.run(
              command + " --max-cost 0.005 --backend lambda --endpoint-url",
              endpoint.uri(),
              "--out",
              folder);

      String quoted = stopped.err().replaceFirst("(?s).*should cost about \\$([\\d.]+),.*", "$1");
      assertThat(Double.parseDouble(quoted)).isBetween(usd / 2, usd * 2);
      assertThat(endpoint.calls()).isZero();
    }
  }

  @Test
  void theRoundsThatTrainAPlayerAreNoPartOfARunsLength() throws IOException {
    String house = Cli.run("sushi rules original").out().replace("rounds: 3", "rounds: 2");
    Path rules = Files.writeString(folder.resolve("house.yaml"), house);
    Path run = folder.resolve("run");
    Cli.json("sushi eval --player regular --games 200 --seed 1 --rules", rules, "--out", run);

    assertThat(Cli.run("resume --games 100", run).refusal()).contains("has 200 trials already");
    assertThat(Cli.json("resume --games 400", run).at("/results/0/games").asInt()).isEqualTo(400);
  }

  @Test
  void sushiGoIsPricedFromItsRules() throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli stopped =
          Cli.run(
              "sushi eval --games 1000B --max-cost 0.1 --backend lambda --order "
                  + Cli.ORDER
                  + " --endpoint-url",
              endpoint.uri(),
              "--out",
              folder);

      // At 27.6 million games a second and $0.000023 a second.
      assertThat(stopped.err()).contains("stopped before paying", "about $0.84");
      assertThat(endpoint.calls()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Execution(ExecutionMode.CONCURRENT)
  void aKilledRunRepeatsOnlyTheCallsInFlight(boolean forcibly) throws Exception {
    CountDownLatch stuck = new CountDownLatch(2);
    FaultScript freezing =
        call -> {
          if (call.number() == 9 || call.number() == 10) {
            stuck.countDown();
            Thread.sleep(Duration.ofMinutes(5));
          }
          return call.run();
        };
    try (Endpoint endpoint = new Endpoint(FUNCTION, freezing)) {
      Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
      environment.put("AWS_SECRET_ACCESS_KEY", "swordfish");
      Spawned victim =
          Spawned.start(
              folder, "", environment, EVAL + " --backend lambda --concurrency 2 --out run");
      assertThat(stuck.await(2, TimeUnit.MINUTES)).isTrue();
      Path run = folder.resolve("run");
      assertThat(Cli.run("resume", run).refusal()).endsWith("is in use by another run");
      if (forcibly) {
        victim.process().destroyForcibly().waitFor();
      } else {
        victim.process().destroy();
        assertThat(victim.finish().err()).contains("interrupted", "To go on: fanfold resume run");
      }

      JsonNode resumed = Cli.json("resume --endpoint-url", endpoint.uri(), run);
      assertThat(resumed.get("fingerprint")).isEqualTo(Cli.json(EVAL).get("fingerprint"));
      assertThat(endpoint.calls()).isEqualTo(2 + 20 + 2);
      assertThat(resumed.at("/cost/usd").asDouble())
          .as("with two worst cases")
          .isBetween(2 * 0.0003, 0.001);
      assertThat(Files.readString(run.resolve("run.json"))).doesNotContain("swordfish");
    }
  }

  @Test
  void aSearchWithATornJournalGoesOnOnAnotherBackend() throws IOException {
    JsonNode clean = Cli.json(SEARCH + " --out", folder);
    Path journal = folder.resolve("journal.jsonl");
    byte[] bytes = Files.readAllBytes(journal);
    Files.write(journal, Arrays.copyOf(bytes, bytes.length / 2));
    Files.delete(folder.resolve("result.json"));
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      JsonNode resumed = Cli.json("resume --backend lambda --endpoint-url", endpoint.uri(), folder);
      assertThat(resumed.get("fingerprint")).isEqualTo(clean.get("fingerprint"));
      assertThat(resumed.get("best")).isEqualTo(clean.get("best"));
      assertThat(resumed.at("/calls/sent").asInt()).isPositive();
      assertThat(Cli.json("resume", folder).at("/calls/sent").asInt()).isZero();
    }
  }

  @Test
  void anotherBuildsWorkIsKeptOnlyIfThisOneWouldPlayItAlike() throws IOException {
    JsonNode clean = Cli.json(EVAL + " --threads 1 --out", folder);
    Path journal = folder.resolve("journal.jsonl");
    String old = Files.readString(journal).replace("\"build\":\"", "\"build\":\"old");
    String half = old.substring(0, old.length() / 2);

    Files.writeString(journal, half);
    deleteTheResult();
    assertThat(Cli.json("resume", folder)).isEqualTo(clean);
    assertThat(Files.readAllLines(journal))
        .filteredOn(line -> line.contains("finished"))
        .hasSizeLessThan(22);

    Files.writeString(journal, half.replace("\"sum\":\"", "\"sum\":\"1"));
    deleteTheResult();
    Cli refused = Cli.run("resume", folder);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("has given other results since");
  }

  @Test
  void ctrlCTakesInTheCallsThatArePaidFor() throws Exception {
    CountDownLatch arrived = new CountDownLatch(1 + 20);
    FaultScript slow =
        call -> {
          arrived.countDown();
          Thread.sleep(Duration.ofSeconds(call.number() == 0 ? 0 : 3));
          return call.run();
        };
    try (Endpoint endpoint = new Endpoint(FUNCTION, slow)) {
      Spawned run =
          Spawned.start(
              folder, "", endpoint.clientEnvironment(), EVAL + " --backend lambda --out run");
      assertThat(arrived.await(2, TimeUnit.MINUTES)).isTrue();
      run.process().destroy();
      assertThat(run.finish().err()).containsSubsequence("21 calls", "interrupted", "To go on");
      assertThat(Cli.json("resume", folder.resolve("run")).at("/calls/sent").asInt()).isZero();
    }
  }

  @Test
  void anEndpointFromTheEnvironmentIsRemembered() throws Exception {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      String capped = EVAL + " --backend lambda --max-cost 0 --out run";
      Cli stopped = Spawned.start(folder, "", endpoint.clientEnvironment(), capped).finish();
      assertThat(stopped.err()).contains("at " + endpoint.uri());
      assertThat(folder.resolve("run/run.json"))
          .content()
          .contains("--remembered-endpoint-url=" + endpoint.uri());
    }
  }

  @Test
  void aFullDiskStopsARunThatCanThenGoOn() throws Exception {
    Cli stopped = Spawned.start(folder, "ulimit -f 4", Map.of(), EVAL + " --out run").finish();
    assertThat(stopped.status()).isEqualTo(1);
    assertThat(stopped.err()).contains("cannot write run/journal.jsonl", "To go on");
    assertThat(Cli.json("resume", folder.resolve("run")).get("fingerprint"))
        .isEqualTo(Cli.json(EVAL).get("fingerprint"));
  }

  @Test
  void aRunNeedsNeitherItsSeedNorItsFilesAgain() throws IOException {
    Path order = Files.writeString(folder.resolve("order.txt"), Cli.ORDER.replace(",", "\r\n"));
    Path run = folder.resolve("run");
    JsonNode first = Cli.json("sushi eval --games 1k --order", order, "--out", run);
    Files.delete(order);
    Files.delete(run.resolve("journal.jsonl"));
    Files.delete(run.resolve("result.json"));
    assertThat(Cli.json("resume", run)).isEqualTo(first);
  }

  @Test
  void aFinishedRunIsShownAsStoredWhateverTheSearchHasBecome() throws IOException {
    Cli first = Cli.run(SEARCH + " --out", folder);
    pretendAnotherSearchVersion();
    Files.delete(folder.resolve("journal.jsonl"));

    Cli again = Cli.run("resume", folder);

    assertThat(again.out()).isEqualTo(first.out());
    assertThat(again.err()).contains("nothing was played").doesNotContain("starts over");
    assertThat(folder.resolve("journal.jsonl")).doesNotExist();
  }

  @Test
  void anUnfinishedSearchOfAnotherVersionSaysThatItStartsOverAndKeepsItsSpending()
      throws IOException {
    JsonNode clean = Cli.json(SEARCH + " --out", folder);
    pretendAnotherSearchVersion();
    deleteTheResult();
    String spent = "{\"reserved\":{\"usd\":0.9999}}\n";
    Files.writeString(folder.resolve("journal.jsonl"), spent);

    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli capped = Cli.run("resume --backend lambda --endpoint-url", endpoint.uri(), folder);
      assertThat(capped.status()).isEqualTo(3);
      assertThat(capped.err()).contains("starts over");
    }
    Cli local = Cli.run("resume --json --backend local", folder);
    assertThat(local.err()).doesNotContain("starts over");
    assertThat(local.json().get("fingerprint")).isEqualTo(clean.get("fingerprint"));
    assertThat(folder.resolve("journal.jsonl")).content().startsWith(spent);
  }

  private void deleteTheResult() throws IOException {
    for (String name : List.of("result.json", "result.txt", "report.html", "study-result.json")) {
      Files.delete(folder.resolve(name));
    }
  }

  private void pretendAnotherSearchVersion() throws IOException {
    Path manifest = folder.resolve("run.json");
    Files.writeString(
        manifest, Files.readString(manifest).replaceFirst("(searchVersion\" : )\\d+", "$199"));
  }

  @Test
  void otherWorkIsNeverOverwritten() throws IOException {
    Path notes = Files.writeString(folder.resolve("result.json"), "mine");
    assertThat(Cli.run(EVAL + " --out", folder).refusal()).contains("holds other files");
    assertThat(Cli.run(EVAL + " --out", notes).refusal()).contains("is a file");
    assertThat(Cli.run("resume", folder).refusal()).contains("is not a run folder");
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactly(notes);
    }
    assertThat(notes).hasContent("mine");

    Path run = folder.resolve("run");
    try (RunFolder _ = RunFolder.create(run)) {
      assertThat(Cli.run(EVAL + " --out", run).refusal()).contains("in use");
    }
    Cli.json(EVAL + " --out", run);
    assertThat(Cli.run(EVAL + " --out", run).refusal()).contains("holds a run already");
  }

  // This folder was stored half done. It must go on to the same answer in every later release.
  @Test
  void aFolderOfFormatOneResumes() throws IOException {
    Path stored = Path.of("src/test/resources/run-folders/format-1");
    for (String name : new String[] {"run.json", "journal.jsonl"}) {
      Files.copy(stored.resolve(name), folder.resolve(name));
    }
    assertThat(Cli.json("resume", folder).get("fingerprint").asString())
        .isEqualTo("cf75a0363099ae5a");
    assertThat(Files.readAllLines(folder.resolve("journal.jsonl")))
        .filteredOn(line -> line.contains("finished"))
        .hasSize(4);
  }

  @Test
  void aLaterFormatIsRefused() throws IOException {
    Files.writeString(folder.resolve("run.json"), "{\"format\": 99, \"new\": true}");
    assertThat(Cli.run("resume", folder).refusal()).contains("format 99, from a later Fanfold");
  }
}
