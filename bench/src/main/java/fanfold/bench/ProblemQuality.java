package fanfold.bench;

import fanfold.client.internal.text.Format;
import fanfold.client.study.Study;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The true value of the winner on standard problems, for Fanfold's search and for Optuna's
 * samplers.
 */
final class ProblemQuality {
  private static final long BUDGET = 1_000_000;
  private static final int SEEDS = 5;

  private interface Solver {
    List<String> solve(TestProblem problem) throws IOException, InterruptedException;
  }

  static final List<Measurement.Named> ALL =
      Stream.of(
              new TestProblem(TestProblem.Kind.SPHERE, 10, 0),
              new TestProblem(TestProblem.Kind.ROSENBROCK, 5, 0),
              new TestProblem(TestProblem.Kind.ROSENBROCK, 10, 0),
              new TestProblem(TestProblem.Kind.RASTRIGIN, 10, 0),
              new TestProblem(TestProblem.Kind.TOUR, 20, 0))
          .flatMap(
              problem ->
                  Stream.of(
                      line(problem, "Fanfold", ProblemQuality::search),
                      line(problem, "Optuna CMA-ES", each -> optuna("cmaes", each)),
                      line(problem, "Optuna TPE", each -> optuna("tpe", each))))
          .toList();

  private ProblemQuality() {}

  private static Measurement.Named line(TestProblem shape, String name, Solver solver) {
    return new Measurement.Named(
        "quality: %s on %s, %s".formatted(name, shape.name(), shape.size()),
        _ -> {
          double[] excess = new double[SEEDS];
          for (int seed = 1; seed <= SEEDS; seed++) {
            TestProblem problem = new TestProblem(shape.kind(), shape.size(), seed);
            excess[seed - 1] = problem.excess(solver.solve(problem));
          }
          Arrays.sort(excess);
          String unit = shape.kind() == TestProblem.Kind.TOUR ? "%" : "";
          return new Measurement.Figure(
              Format.decimal(excess[SEEDS / 2], 4) + unit,
              "above the optimum, median of "
                  + SEEDS
                  + "; worst "
                  + Format.decimal(excess[SEEDS - 1], 4)
                  + unit);
        });
  }

  static List<String> search(TestProblem problem) {
    return List.copyOf(
        Study.of(problem, problem.instance()).search(BUDGET).best().candidate().values());
  }

  private static List<String> optuna(String sampler, TestProblem problem)
      throws IOException, InterruptedException {
    String data =
        Arrays.stream(problem.data()).mapToObj(Double::toString).collect(Collectors.joining(","));
    String peer =
        Objects.requireNonNull(
            System.getProperty("optuna"), "scripts/bench names the Python that has Optuna");
    return Child.run(
            Map.of(),
            peer,
            "scripts/python/optuna_peer.py",
            sampler,
            problem.name(),
            data,
            "" + problem.noise(),
            "" + BUDGET,
            "" + problem.instance())
        .output()
        .lines()
        .toList();
  }
}
