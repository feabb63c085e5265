package fanfold.bench;

import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Runs one {@link Workload} in a JVM of its own, with the launcher's options. */
@State(Scope.Thread)
@Fork(
    value = 1,
    jvmArgs = {
      "-XX:+UseSerialGC",
      "-XX:-UseCompressedOops",
      "--sun-misc-unsafe-memory-access=allow"
    })
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class WorkloadBenchmark {
  @Param("")
  public String name = "";

  private Supplier<?> once;

  @Setup
  public void find() {
    once =
        Workloads.ALL.stream()
            .filter(each -> each.name().equals(name))
            .findAny()
            .orElseThrow()
            .once();
  }

  @Benchmark
  public Object run() {
    return once.get();
  }
}
