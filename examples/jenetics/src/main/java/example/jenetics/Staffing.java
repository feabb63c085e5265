package example.jenetics;

import fanfold.client.study.Result;
import fanfold.client.study.Study;
import io.jenetics.Genotype;
import io.jenetics.IntegerChromosome;
import io.jenetics.IntegerGene;
import io.jenetics.engine.Engine;
import io.jenetics.util.RandomRegistry;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A Jenetics engine of your own, whose generations Fanfold fans out. It looks for the number of
 * agents at which the call centre of {@code examples/queue} costs least.
 *
 * <pre>
 * java -cp "client/target/fanfold.jar:client/target/lib/*" \
 *     examples/jenetics/src/main/java/example/jenetics/Staffing.java examples/queue/target/queue.jar
 * </pre>
 *
 * <p>With {@code lambda} as a second argument it plays on the deployed function, which must hold
 * the same jar, and spends at most a dollar.
 */
public final class Staffing {
  private Staffing() {}

  public static void main(String[] args) {
    Study study = Study.of(Path.of(args[0]), "queue", 42);
    Result best = cheapest(args.length > 1 ? study.onLambda(1.00) : study, 2_000);
    System.out.println(best.candidate() + " costs " + best.estimate("cost"));
  }

  static Result cheapest(Study study, long trialsEach) {
    try (var session = study.open()) {
      var evaluator = study.evaluator(session, "cost", trialsEach, Staffing::parametersOf);
      var engine =
          new Engine.Builder<>(evaluator, Genotype.of(IntegerChromosome.of(1, 21)))
              .populationSize(50)
              .minimizing()
              // The seeded generator below is seen only on this thread.
              .executor(Runnable::run)
              .build();

      // The best of all generations would be the luckiest, so take the best of the last.
      Genotype<IntegerGene> winner =
          RandomRegistry.with(new Random(study.seed()))
              .call(
                  () ->
                      engine.stream().skip(9).findFirst().orElseThrow().bestPhenotype().genotype());

      return study
          .candidates(List.of(parametersOf(winner)))
          .run(session, 10 * trialsEach)
          .getFirst();
    }
  }

  private static Map<String, ?> parametersOf(Genotype<IntegerGene> genotype) {
    return Map.of("agents", genotype.gene().intValue());
  }
}
