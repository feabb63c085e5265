import fanfold.client.backend.Cloud;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Precision;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.*;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Uses Fanfold as a library. Its argument is the plug-in's jar. */
public final class Program {
  public static final class Coin implements Model {
    public String name() { return "coin"; }
    public List<Parameter<?>> parameters() { return List.of(); }

    public Trial setUp(Settings settings, Sheet sheet) {
      Sheet.Chance heads = sheet.chance("heads");
      return draws -> heads.record(draws.chance(0.5));
    }
  }

  public static void main(String[] args) {
    Study study = Study.of(Path.of(args[0]), "darts", 42).with("throws", 2).vary("wobble", 3, 4);
    try (Session session = study.open(new Venue.Local())) {
      for (Result result : study.run(session, 2_000)) {
        System.out.println(result.variant() + " " + result.estimate("miss"));
        System.out.println(result.difference("miss") + " " + result.isRough("miss"));
        System.out.println(result.histograms() + " " + result.tally().trials());
      }
      System.out.println(session.fingerprint());
    }

    Study coin = Study.of(new Coin(), 42);
    try (Session session = coin.open(new Venue.Local(1))) {
      Precision precision = new Precision("heads", 0.01, false, 1_000_000);
      List<Result> results = coin.run(session, precision);
      Estimate heads = results.get(0).estimate("heads");
      System.out.println(heads.mean() + " " + heads.low() + " " + heads.high() + " " + heads.margin());
      System.out.println(precision.isMetBy(results) + " " + session.fingerprint());
    }

    // Nothing is called: this only shows that the cloud's types still link.
    Cloud cloud = Cloud.DEFAULT.at(URI.create("http://127.0.0.1:9")).withConcurrency(4);
    Venue.Lambda lambda = new Venue.Lambda(cloud, 1.00);
    System.out.println(lambda.cloud().function() + " " + lambda.maxCostUsd());
  }
}
