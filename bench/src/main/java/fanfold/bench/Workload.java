package fanfold.bench;

import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Work that JMH repeats on one thread.
 *
 * @param units how many games or other trials one go amounts to
 * @param rating turns the units a second into a figure
 */
record Workload(
    String name,
    double units,
    Supplier<?> once,
    BiFunction<Baseline, Double, Figure> rating,
    List<String> jvmOptions)
    implements Measurement {

  /** A batch as a backend runs it, set-up included. */
  static Workload of(String name, Batch batch, BiFunction<Baseline, Double, Figure> rating) {
    Catalog catalog = Catalog.installed();
    double units = (double) batch.trials() * batch.candidates().size();
    return new Workload(name, units, () -> catalog.run(batch), rating, List.of());
  }

  /** The same work without AVX-512, as on Lambda's x86 cores and most laptops. */
  Workload withAvx2() {
    return new Workload(
        name + ", AVX2",
        units,
        once,
        rating,
        List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=2"));
  }

  /** The same work in vectors no wider than the baseline's, which are also Arm's. */
  Workload in128BitVectors() {
    return new Workload(
        name + ", 128-bit vectors", units, once, rating, List.of("-XX:MaxVectorSize=16"));
  }

  @Override
  public Figure take(Baseline baseline) throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(WorkloadBenchmark.class.getName())
        .param("name", name)
        .jvmArgsAppend(jvmOptions.toArray(String[]::new))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
    double goesPerSecond = new Runner(options.build()).runSingle().getPrimaryResult().getScore();
    return rating.apply(baseline, goesPerSecond * units);
  }
}
