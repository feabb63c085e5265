package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.run.Session;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import io.jenetics.Genotype;
import io.jenetics.IntegerChromosome;
import io.jenetics.IntegerGene;
import io.jenetics.Phenotype;
import io.jenetics.util.ISeq;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest {
  private static final Catalog CATALOG = new Catalog(List.of(new Claims()));

  private static final Rounds DIRECTLY = Batches.onThisThread(CATALOG);

  @ParameterizedTest
  @CsvSource({
    "1,     paid,    100,   0.04,  true",
    "0.02,  paid,    2,     0.25,  true",
    "0.3,   claimed, 0.3,   0.02,  false",
    "0.005, claimed, 0.005, 0.25,  true",
    "0.001, claimed, 0.001, 0.004, false"
  })
  void stoppingAtAPrecisionKeepsTheCoverage(
      double risk, String measure, double truth, double margin, boolean relative) {
    Precision precision = new Precision(measure, margin, relative, 10_000_000, 1_000);
    int seeds = 400;
    int covered = 0;
    for (int seed = 0; seed < seeds; seed++) {
      List<Result> results = study(seed).with("risk", risk).run(DIRECTLY, precision);
      assertThat(precision.isMetBy(results)).isTrue();
      covered += results.getFirst().estimate(measure).includes(truth) ? 1 : 0;
    }
    assertThat(covered / (double) seeds).isBetween(0.925, 0.985);
  }

  @Test
  void aStudyOfAnotherStudysSimulationKeepsItsJar(@TempDir Path kept) {
    Path jar = Path.of("../examples/queue/target/queue.jar");
    Study first = Study.of(jar, "queue", 1);
    List<Result> results = Study.of(first.simulation(), 1).keptIn(kept).run(100);
    assertThat(kept.resolve("simulation.jar")).hasSameBinaryContentAs(jar);
    assertThat(results).isEqualTo(first.run(100));
  }

  @Test
  void theResultComesFromTheFinalRoundAloneAndTheBoundHolds() {
    for (long most : new long[] {1, 1_500, 5_001, 300_000}) {
      List<Round> rounds = new ArrayList<>();
      Precision precision = new Precision("paid", 1e-6, false, most);
      List<Result> results =
          study(1)
              .run(
                  round -> {
                    rounds.add(round);
                    return DIRECTLY.play(round);
                  },
                  precision);
      assertThat(precision.isMetBy(results)).isFalse();
      assertThat(rounds.stream().mapToLong(Round::trials).sum()).isEqualTo(most);
      assertThat(rounds).extracting(Round::phase).doesNotHaveDuplicates();
      assertThat(results.getFirst().tally()).isEqualTo(DIRECTLY.play(rounds.getLast()).getFirst());
    }
  }

  @Test
  void aRareNumberIsNeverPassedOffAsCertain() {
    List<Result> results = study(1).vary("risk", 0, 0.001, 0.5, 0.5).run(DIRECTLY, 2_000);
    assertThat(results)
        .extracting(r -> r.isRough("paid"))
        .containsExactly(true, true, false, false);
    assertThat(results.get(1).isDifferenceRough("paid")).isTrue();
    assertThat(results.getFirst().isRough("claimed")).isFalse();
    assertThat(results.getFirst().estimate("claimed").high()).isGreaterThan(1 / 2_000.0);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "9997, true", "500, false"})
  void anUndeclaredChanceIsRoughWhereItIsRare(long ones, boolean rough) {
    Moments values = Moments.of(1, ones).plus(Moments.of(0, 10_000 - ones));
    Tally tally = Tally.of(10_000).withMoments("x", values);
    assertThat(new Result(Map.of(), List.of(new Measure("x", false)), tally).isRough("x"))
        .isEqualTo(rough);
  }

  @Test
  void badSettingsAreRefusedBeforeAnyRound() {
    assertThatThrownBy(() -> study(1).vary("risk", 0.5, 2).run(_ -> List.of(), 10))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("risk must be a number from 0 to 1");
  }

  @Test
  void searchesForEitherEndOfAnyMeasure() {
    Study study = study(1).population(4);

    assertThat(study.search(50_000).best().candidate()).containsEntry("risk", "0.1");
    assertThat(study.maximising("CLAIMED").search(50_000).best().candidate())
        .containsEntry("risk", "0.9");
    assertThatThrownBy(() -> study.vary("risk", 0.1, 0.2).search(50_000))
        .hasMessageContaining("cannot vary");
  }

  @Test
  void checksASimulation() {
    assertThat(study(1).check(2)).extracting(Check::verdict).containsOnly(Check.Verdict.OK);
  }

  @Test
  void virtualThreadsThatShareASessionGetWhatEachGetsAlone() throws Exception {
    try (Session session = study(1).open();
        ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<Study> studies =
          IntStream.range(5, 41)
              .mapToObj(percent -> study(1).with("risk", percent / 100.0))
              .toList();
      List<Future<List<Result>>> results =
          studies.stream().map(study -> threads.submit(() -> study.run(session, 10_000))).toList();

      for (int i = 0; i < studies.size(); i++) {
        assertThat(results.get(i).get(1, TimeUnit.MINUTES))
            .isEqualTo(studies.get(i).run(DIRECTLY, 10_000));
      }
    }
  }

  @Test
  void anEvaluatorScoresEachDistinctIndividualOnceInOneRound() {
    List<Round> rounds = new ArrayList<>();
    Rounds recording =
        round -> {
          rounds.add(round);
          return DIRECTLY.play(round);
        };
    GenerationEvaluator<IntegerGene> evaluator =
        study(1)
            .evaluator(
                recording,
                "claimed",
                20_000,
                genotype -> Map.of("risk", genotype.gene().intValue() / 10.0));
    ISeq<Phenotype<IntegerGene, Double>> population =
        ISeq.of(2, 7, 2, 5)
            .map(
                tenths ->
                    Phenotype.of(
                        Genotype.of(IntegerChromosome.of(IntegerGene.of(tenths, 0, 10))), 1));

    ISeq<Phenotype<IntegerGene, Double>> first = evaluator.eval(population);
    ISeq<Phenotype<IntegerGene, Double>> second = evaluator.eval(first);

    assertThat(first)
        .allSatisfy(
            each ->
                assertThat(each.fitness())
                    .isCloseTo(each.genotype().gene().intValue() / 10.0, within(0.015)));
    assertThat(rounds).extracting(round -> round.candidates().size()).containsExactly(3, 3);
    assertThat(second.get(1).fitness())
        .as("survivors play fresh draws")
        .isNotEqualTo(first.get(1).fitness());
  }

  private static Study study(long seed) {
    return Study.of(new Claims(), seed);
  }
}
