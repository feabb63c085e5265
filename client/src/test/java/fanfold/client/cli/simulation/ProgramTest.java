package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Main;
import fanfold.client.cli.Spawned;
import fanfold.client.run.Venue;
import fanfold.client.study.Program;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.TrialRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Outside programs, on this machine. */
class ProgramTest {
  @TempDir Path folder;

  @Test
  void eachTrialHasARowAndItsCommandRepeatsIt() throws Exception {
    JsonNode result =
        run(
                "echo \"Score = $2\" >&2; echo \"{\\\"seed\\\": $1}\"",
                "{seed} {trial}",
                "--trials",
                200)
            .json();
    List<Map<String, String>> rows = Scripts.trialsIn(folder.resolve("run"));

    assertThat(result.at("/results/0/measures/score/mean").asDouble()).isEqualTo(99.5);
    assertThat(result.get("repeatable").asBoolean()).isTrue();
    assertThat(rows)
        .extracting(row -> Integer.parseInt(row.get("seed")))
        .hasSize(200)
        .doesNotHaveDuplicates()
        .allMatch(seed -> seed >= 0);
    assertThat(rows)
        .allMatch(
            row ->
                row.get("status").equals("ok") && row.get("printed seed").equals(row.get("seed")));
    assertThat(result.get("extremeTrials").findValuesAsString("trial"))
        .containsExactly("0", "1", "2", "197", "198", "199");
    assertThat(
            Spawned.start(
                    folder,
                    List.of("sh", "-c", result.at("/extremeTrials/5/command").asString()),
                    Map.of())
                .finish()
                .err())
        .isEqualTo("Score = 199\n");
  }

  @Test
  void argumentsArriveAsTheyAre() throws IOException {
    String value = "a b; $(touch x) {seed} '*\"";
    run(
        "printf '%s\\n' \"$@\" > " + folder.resolve("got") + "; echo 1",
        "{text} '$HOME *' --at={{seed}} |",
        "text=" + value,
        "--trials",
        1);

    assertThat(Files.readAllLines(folder.resolve("got")))
        .containsExactly(value, "$HOME *", "--at={seed}", "|");
  }

  @Test
  void twoProgramsPlayEachInputByNameOrOnStandardInput() throws IOException {
    Path cases = Files.createDirectory(folder.resolve("my cases"));
    for (int i = 1; i <= 9; i++) {
      Files.writeString(cases.resolve(i + " é.txt"), i + "\n");
    }
    Files.writeString(cases.resolve(".DS_Store"), "100\n");

    JsonNode result =
        run(
                "cat",
                "",
                "--program",
                Scripts.of(folder.resolve("new"), "echo $((3 * $(cat \"$1\")))") + " {input}",
                "--inputs",
                cases)
            .json();

    assertThat(result.at("/results/1/measures/score/difference/mean").asDouble()).isEqualTo(10);
    assertThat(result.at("/comparison/verdict").asString()).isEqualTo("higher");
    assertThat(result.at("/largestDifferences/5/command").asString()).endsWith("9 é.txt'");
  }

  @Test
  void failuresAreCountedAndLeftOutOfBothSidesOfADifference() throws IOException {
    String body =
        "case $1 in 1) echo oops >&2; exit 3;; 2) sleep 60;; 3) echo 500;; 4) yes $(printf %01000d 0)x;; *) echo Score = $(($1 + 1));; esac";
    JsonNode result =
        run(
                "echo $1",
                "{trial}",
                "--program",
                Scripts.of(folder.resolve("new"), body) + " {trial}",
                "--trials",
                6,
                "--timeout",
                "2s")
            .json();

    assertThat(Scripts.trialsIn(folder.resolve("run")).subList(6, 12))
        .extracting(row -> row.get("status"))
        .containsExactly("ok", "crash", "timeout", "no score", "too much output", "ok");
    assertThat(result.get("failed").asInt()).isEqualTo(4);
    assertThat(result.at("/failures/0/output").asString()).contains("exit status 3", "oops");
    assertThat(result.at("/results/1/measures/score/trials").asInt()).isEqualTo(2);
    assertThat(result.at("/results/1/measures/score/mean").asDouble()).isEqualTo(3.5);
    assertThat(result.at("/results/1/measures/score/difference/mean").asDouble()).isEqualTo(1);
  }

  @Test
  void aProgramThatAlwaysFailsStopsTheRunEarly() throws IOException {
    Cli run =
        run(
            "echo >> " + folder.resolve("starts") + "; echo broken; exit 1",
            "{seed}",
            "--trials",
            2000);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("each of the program's first trials failed", "broken");
    assertThat(Files.readAllLines(folder.resolve("starts"))).hasSize(4 + 16);
  }

  // The score is the heat plus a luck of 0 to 999. Past a heat of 50, the unlucky trials crash.
  @ParameterizedTest
  @CsvSource({"--maximise, score, ''", "--minimise, score, -", "--target, score=2000, ''"})
  void aSearchDoesNotPreferACandidateForFailing(String aim, String measure, String sign)
      throws IOException {
    Path program =
        Scripts.of(
            folder.resolve("p"),
            "[ $2 -gt 50 ] && [ $(($1 %% 1000)) -lt 500 ] && exit 1; echo %s$(($2 + $1 %% 1000))"
                .formatted(sign));
    JsonNode found =
        Cli.json(
            "search heat=10..100:10 --trials 300 --seed 1 --program",
            program + " {seed} {heat}",
            aim,
            measure,
            "--out",
            folder.resolve("run"));

    assertThat(found.at("/best/variant/heat").asInt()).isBetween(10, 50);
    assertThat(Scripts.trialsIn(folder.resolve("run")))
        .hasSize(300)
        .anyMatch(row -> row.get("status").equals("crash"));
  }

  @ParameterizedTest
  @CsvSource({"1", "2", "3"})
  void norDoesItTakeOneThatScoresMoreButOftenCrashes(int seed) throws IOException {
    Path program =
        Scripts.of(
            folder.resolve("p"), "[ $2 -gt 50 ] && [ $(($1 % 10)) -lt 3 ] && exit 1; echo $2");
    JsonNode found =
        Cli.json(
            "search x=1..100 --maximise score --program", program + " {seed} {x}", "--seed", seed);

    assertThat(found.at("/best/variant/x").asInt()).isBetween(40, 50);
  }

  @Test
  void startsThatShareAScratchFileTakeTurns() throws IOException {
    Scripts.of(folder.resolve("p"), "echo $1 > out.txt; sleep 0.02; cat out.txt");
    Result result =
        Study.of(Program.of("./p {trial}").in(folder), 1).on(new Venue.Local(4)).run(20).getFirst();

    assertThat(result.trials())
        .hasSize(20)
        .allMatch(trial -> trial.values().get("score") == trial.trial());
  }

  @Test
  void soDoCandidatesThatShareATrialsFile() throws IOException {
    Scripts.of(folder.resolve("p"), "echo $2 > out-$1.txt; sleep 0.05; cat out-$1.txt");
    Study study = Study.of(Program.of("./p {trial} {x}").in(folder), 1).on(new Venue.Local(4));
    study.with("x", 1).run(2);

    assertThat(study.vary("x", 1, 2, 3, 4).run(2))
        .extracting(result -> result.estimate("score").mean())
        .containsExactly(1.0, 2.0, 3.0, 4.0);
  }

  @Test
  void aResumeKeepsWhatTheProgramWritesAndNoticesThatAFileItReadsHasChanged() throws IOException {
    Path program = Scripts.of(folder.resolve("p"), "touch answer-$1; cat bonus");
    Files.writeString(folder.resolve("bonus"), "1");
    Study.of(Program.of("./p {trial}").in(folder), 1).keptIn(folder.resolve("run")).run(4);
    Files.writeString(folder.resolve("bonus"), "2");
    Files.delete(program);

    assertThat(Cli.run("resume --trials 6", folder.resolve("run")).out())
        .contains("cannot be repeated exactly", "went on with copies");
    assertThat(folder.resolve("answer-5")).exists();
  }

  @Test
  void aSequentialComparisonIsNotDecidedByTheTrialsThatAProgramSurvives() throws IOException {
    JsonNode result =
        run(
                "echo $(($1 % 7))",
                "{seed}",
                "--program",
                Scripts.of(
                        folder.resolve("new"),
                        "[ $(($1 % 10)) -lt 6 ] && exit 1; echo $(($1 % 7 + 1))")
                    + " {seed}",
                "--until-decided",
                "--trials",
                120)
            .json();

    assertThat(result.at("/comparison/verdict").asString()).isEqualTo("undecided");
  }

  @Test
  void aSearchMeasuresItsWinnerOnInputsThatItNeverSaw() throws IOException {
    Path cases = Files.createDirectory(folder.resolve("cases"));
    for (int i = 0; i < 8; i++) {
      Files.writeString(cases.resolve("" + i), i + "\n");
    }
    Cli.json(
        "search x=0..1:0.25 --maximise score --trials 100 --program",
        "awk '{print $1 + {x}}'",
        "--inputs",
        cases,
        "--out",
        folder.resolve("run"));

    assertThat(Scripts.trialsIn(folder.resolve("run")))
        .hasSize(100)
        .allMatch(
            row -> row.get("phase").contains("measure") == row.get("input").matches(".*/[37]"));
  }

  @Test
  void aStudyFindsAnOrderForASimulatorThatPlaysManyTrialsAStart() throws IOException {
    // Item k is worth most in place k, and the luck is the same for all orders.
    Scripts.of(
        folder.resolve("sim"),
        "awk -v n=$2 -v s=$1 -v o=$3 'BEGIN { split(o, p, \",\"); for (k in p) v += k * p[k]; for (i = 0; i < n; i++) print v + (s + i) % 7 }'");
    Study study =
        Study.of(Program.of("./sim {seed} {trials} {order}").in(folder).trialsPerStart(10), 1);

    assertThat(
            study
                .ordering("order", "4", "2", "1", "3")
                .maximising("score")
                .search(2_000)
                .best()
                .candidate())
        .containsEntry("order", "1,2,3,4");
    assertThat(study.with("order", "1,2").run(25).getFirst().trials())
        .extracting(TrialRecord::seed)
        .hasSize(25)
        .satisfies(seeds -> assertThat(Set.copyOf(seeds)).hasSize(3));
  }

  @Test
  void anEditDuringARunOrBeforeItsResumeChangesNothing() throws IOException {
    Path program = folder.resolve("p");
    String edit =
        "printf '#!/bin/sh\\necho 2\\n' > %1$s.new; chmod +x %1$s.new; mv %1$s.new %1$s"
            .formatted(program);
    JsonNode first =
        run(
                "[ $1 = 5 ] && [ -z \"${0##" + program + "}\" ] && { " + edit + "; }; echo 1",
                "{trial}",
                "--trials",
                20)
            .json();
    assertThat(program).content().contains("echo 2");
    assertThat(first.at("/results/0/measures/score/mean").asDouble()).isEqualTo(1);

    Files.delete(program);
    JsonNode extended = Cli.json("resume --trials 30", folder.resolve("run"));
    assertThat(extended.at("/results/0/measures/score/mean").asDouble()).isEqualTo(1);
    assertThat(Scripts.trialsIn(folder.resolve("run"))).hasSize(30);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void nothingThatATrialStartsOutlivesIt() throws IOException {
    Path ids = folder.resolve("ids");
    run(
        "(sleep 60 & echo $! >> %s); [ $1 = 3 ] && sleep 60; echo 1".formatted(ids),
        "{trial}",
        "--trials",
        40,
        "--timeout",
        1);

    assertThat(Files.readAllLines(ids)).hasSizeGreaterThan(39);
    assertThat(Scripts.anyRuns(ids)).isFalse();
  }

  @Test
  @Timeout(120)
  void aProgramThatGoesByTheClockSaysSoAndResumesAfterAStopThatLeavesNoProcess() throws Exception {
    Scripts.of(
        folder.resolve("p"),
        "[ $1 -gt 5 ] && [ ! -e go ] && { sleep 100 & echo $! >> ids; wait; }; echo $$");
    Spawned first =
        Spawned.start(
            folder,
            Stream.concat(
                    Spawned.java(Main.class).stream(),
                    Stream.of(
                        "run",
                        "--program",
                        "./p {trial}",
                        "--trials=9",
                        "--batches=9",
                        "--out=run"))
                .toList(),
            Map.of());
    while (first.process().isAlive() && folder.resolve("ids").toFile().length() == 0) {
      Thread.sleep(10);
    }
    first.process().destroy();

    assertThat(first.finish().err()).contains("interrupted");
    assertThat(Scripts.anyRuns(folder.resolve("ids"))).isFalse();
    Files.createFile(folder.resolve("go"));
    assertThat(Cli.run("resume", folder.resolve("run")).out())
        .contains("9 trials", "cannot be repeated exactly")
        .doesNotContain("FAILED");
    assertThat(Cli.run("check --blocks 2 --program", "sh -c 'echo $$'").out())
        .contains("not by the clock");
  }

  @Test
  void aSequentialComparisonPlaysEachTrialOnceAndStopsWhenItKnows() throws IOException {
    // The new one gains 4 on average, and the luck is 0 to 39 on each side.
    JsonNode result =
        run(
                "echo $(($1 % 40))",
                "{seed}",
                "--program",
                Scripts.of(
                        folder.resolve("new"),
                        "echo >> %s; echo $(($1 / 40 %% 40 + 4))"
                            .formatted(folder.resolve("starts")))
                    + " {seed}",
                "--until-decided")
            .json();
    int trials = result.get("trials").asInt();

    assertThat(result.at("/comparison/verdict").asString()).isEqualTo("higher");
    assertThat(trials).isBetween(101, 1000);
    assertThat(Files.readAllLines(folder.resolve("starts"))).hasSize(trials + 2);
    Files.delete(folder.resolve("run/result.json"));
    assertThat(Cli.json("resume", folder.resolve("run")).get("comparison"))
        .isEqualTo(result.get("comparison"));
    assertThat(Files.readAllLines(folder.resolve("starts")))
        .as("only the pilot is played again")
        .hasSize(trials + 4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      ./nope          @ --seed=1               @ there is no program './nope'
      pom.xml         @ --seed=1               @ write ./pom.xml
      ./pom.xml       @ --seed=1               @ chmod +x
      echo {heat}     @ --seed=1               @ heat=VALUE
      echo {heat}     @ haet=1                 @ did you mean 'heat'
      echo {input}    @ --seed=1               @ --inputs
      echo 'a         @ --seed=1               @ not closed
      ./{bot}         @ bot=a                  @ repeat --program
      echo 1          @ --inputs=nope          @ does not exist
      echo 1          @ --include=nope         @ no nope to include
      echo 1          @ --trials-per-start=5   @ {trials}
      echo 1          @ --trials=1B            @ at most 2,000,000
      """)
  void badInputIsRefusedWithItsCause(String command, String more, String message) {
    assertThat(Cli.run("run --program", command, more).refusal()).contains(message);
  }

  private Cli run(String body, String arguments, Object... more) throws IOException {
    Stream<Object> first =
        Stream.of(
            Scripts.of(folder.resolve("p"), body) + " " + arguments,
            "--out",
            folder.resolve("run"));
    return Cli.run(
        "run --seed 1 --json --program", Stream.concat(first, Stream.of(more)).toArray());
  }
}
