import fanfold.client.study.Study;
import java.nio.file.Path;

/** Keeps a run and a search in folders. */
public final class Keeper {
  public static void main(String[] args) {
    Study study = Study.of(Path.of("stall.jar"), "stall", 7).with("demand", "demand.csv");
    study.vary("stock", 8, 12).reporting("cost.p99").keptIn(Path.of("program-run")).run(400);
    study.requiring("served >= 70%").population(4).keptIn(Path.of("program-search")).search(2_000);
  }
}
