package fanfold.bench;

import fanfold.client.internal.text.Format;
import fanfold.client.study.Study;
import fanfold.core.Parameter;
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
  private static final int SEEDS = 5;
  private static final List<TestProblem> FOR_A_MILLION =
      List.of(
          new TestProblem(TestProblem.Kind.SPHERE, 10, 0),
          new TestProblem(TestProblem.Kind.ROSENBROCK, 5, 0),
          new TestProblem(TestProblem.Kind.ROSENBROCK, 10, 0),
          new TestProblem(TestProblem.Kind.RASTRIGIN, 10, 0),
          new TestProblem(TestProblem.Kind.TOUR, 20, 0));
  private static final List<TestProblem> FOR_A_FEW_HUNDRED =
      List.of(
          new TestProblem(TestProblem.Kind.MIXED, 4, 0),
          new TestProblem(TestProblem.Kind.SPHERE, 10, 0),
          new TestProblem(TestProblem.Kind.ROSENBROCK, 5, 0));

  static final List<Measurement.Named> ALL =
      Stream.concat(
              lines(FOR_A_MILLION, 1_000_000, Solver.FANFOLD, Solver.CMAES, Solver.TPE),
              lines(FOR_A_FEW_HUNDRED, 300, Solver.FANFOLD, Solver.CMAES, Solver.TPE))
          .toList();

  /**
   * This sampler needs PyTorch and minutes for each search, so it runs only when asked for, and on
   * one problem.
   */
  static final List<Measurement.Named> OPTUNA_GP =
      lines(FOR_A_FEW_HUNDRED.subList(0, 1), 300, Solver.GP).toList();

  private enum Solver {
    FANFOLD("Fanfold"),
    CMAES("Optuna CMA-ES"),
    TPE("Optuna TPE"),
    GP("Optuna GP");

    private final String label;

    Solver(String label) {
      this.label = label;
    }
  }

  private ProblemQuality() {}

  private static Stream<Measurement.Named> lines(
      List<TestProblem> problems, long budget, Solver... solvers) {
    return problems.stream()
        .flatMap(problem -> Stream.of(solvers).map(solver -> line(problem, budget, solver)));
  }

  private static Measurement.Named line(TestProblem shape, long budget, Solver solver) {
    return new Measurement.Named(
        "quality: %s on %s, %s, in %s"
            .formatted(solver.label, shape.name(), shape.size(), Format.count(budget, "trial")),
        _ -> {
          double[] excess = new double[SEEDS];
          for (int seed = 1; seed <= SEEDS; seed++) {
            TestProblem problem = new TestProblem(shape.kind(), shape.size(), seed);
            excess[seed - 1] =
                problem.excess(
                    solver == Solver.FANFOLD
                        ? search(problem, budget)
                        : optuna(solver, problem, budget));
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

  private static List<String> search(TestProblem problem, long budget) {
    return List.copyOf(
        Study.of(problem, problem.instance()).search(budget).best().candidate().values());
  }

  private static List<String> optuna(Solver sampler, TestProblem problem, long budget)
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
            Parameter.wordFor(sampler),
            problem.name(),
            data,
            "" + problem.noise(),
            "" + budget,
            "" + problem.instance())
        .output()
        .lines()
        .toList();
  }
}
