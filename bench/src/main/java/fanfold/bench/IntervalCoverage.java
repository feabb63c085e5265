package fanfold.bench;

import fanfold.client.internal.rounds.Batches;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Statistic;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.internal.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;

/** How often an interval is wrong and not marked, on light and heavy tails. */
final class IntervalCoverage {
  private static final int RUNS = 400;
  private static final List<Integer> TRIALS = List.of(300, 1_000, 3_000, 10_000, 100_000);
  private static final List<String> STATISTICS =
      List.of("x.sd", "x.median", "x.p99", "x.top1", "x.top10", "x.bottom10");

  /** A mean as a plain run gives it, with no statistic beside it. */
  private static final String MEAN = "mean";

  static final List<Measurement.Named> ALL =
      List.of(
          line("uniform", UniformContinuousDistribution.of(0, 1), Draws::fraction),
          line("normal", NormalDistribution.of(0, 1), Draws::normal),
          line("exponential", ExponentialDistribution.of(1), draws -> draws.exponential(1)),
          line("Student 3", TDistribution.of(3), IntervalCoverage::student3),
          lognormal(1),
          lognormal(2),
          pareto(3.5),
          pareto(2.5),
          pareto(1.5),
          pareto(1.2));

  private record Drawn(ToDoubleFunction<Draws> sampler) implements Model {
    @Override
    public String name() {
      return "drawn";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of();
    }

    @Override
    public Trial setUp(Settings settings, Sheet sheet) {
      Sheet.Total plain = sheet.number(MEAN);
      Sheet.Total x = sheet.number("x");
      return draws -> {
        double value = sampler.applyAsDouble(draws);
        plain.add(value);
        x.add(value);
      };
    }
  }

  private IntervalCoverage() {}

  private static Measurement.Named lognormal(int sigma) {
    return line(
        "lognormal " + sigma,
        LogNormalDistribution.of(0, sigma),
        draws -> StrictMath.exp(sigma * draws.normal()));
  }

  private static Measurement.Named pareto(double shape) {
    return line(
        "Pareto " + shape,
        ParetoDistribution.of(1, shape),
        draws -> StrictMath.exp(draws.exponential(1 / shape)));
  }

  private static double student3(Draws draws) {
    double z = draws.normal();
    return draws.normal() / Math.sqrt((z * z + draws.exponential(2)) / 3);
  }

  private static Measurement.Named line(
      String name, ContinuousDistribution truth, ToDoubleFunction<Draws> sampler) {
    return new Measurement.Named(
        "coverage: " + name,
        _ -> {
          List<List<Result>> runs =
              TRIALS.stream().map(n -> runsOf(new Drawn(sampler), n)).toList();
          List<String> wrong = new ArrayList<>();
          List<String> marked = new ArrayList<>();
          for (String figure : Stream.concat(Stream.of(MEAN), STATISTICS.stream()).toList()) {
            double value = valueOf(figure, truth);
            List<List<Estimate>> estimates =
                runs.stream()
                    .map(each -> each.stream().map(run -> run.estimate(figure)).toList())
                    .toList();
            long worst =
                estimates.stream()
                    .mapToLong(each -> percent(each, one -> !one.rough() && !one.includes(value)))
                    .max()
                    .orElseThrow();
            wrong.add(figure + " " + worst);
            marked.add(
                figure
                    + " "
                    + estimates.stream().map(each -> percent(each, Estimate::rough)).toList());
          }
          return new Measurement.Figure(
              String.join(", ", wrong),
              "of 100 wrong and unmarked, at the worst of %s trials. Marked at each: %s"
                  .formatted(TRIALS, String.join(", ", marked)));
        });
  }

  private static long percent(List<Estimate> all, Predicate<Estimate> counted) {
    return Math.round(100.0 * all.stream().filter(counted).count() / all.size());
  }

  private static List<Result> runsOf(Drawn model, int trials) {
    Catalog catalog = new Catalog(List.of(model));
    return IntStream.range(0, RUNS)
        .parallel()
        .mapToObj(
            seed ->
                Study.of(model, seed)
                    .reporting(STATISTICS.toArray(String[]::new))
                    .run(Batches.onThisThread(catalog), trials)
                    .getFirst())
        .toList();
  }

  private static double valueOf(String figure, ContinuousDistribution truth) {
    return Statistic.named(figure)
        .map(
            statistic ->
                switch (statistic.kind()) {
                  case DEVIATION -> Math.sqrt(truth.getVariance());
                  case QUANTILE -> truth.inverseCumulativeProbability(statistic.share());
                  case TOP_MEAN -> tailMean(truth::inverseSurvivalProbability, statistic.share());
                  case BOTTOM_MEAN ->
                      tailMean(truth::inverseCumulativeProbability, statistic.share());
                })
        .orElse(truth.getMean());
  }

  /** The mean of the quantiles at share * t^6, whose steps are shortest where they grow fastest. */
  private static double tailMean(DoubleUnaryOperator quantile, double share) {
    int steps = 10_000;
    return IntStream.range(0, steps)
        .mapToDouble(step -> (step + 0.5) / steps)
        .map(t -> 6 * Math.pow(t, 5) * quantile.applyAsDouble(share * Math.pow(t, 6)))
        .average()
        .orElseThrow();
  }
}
