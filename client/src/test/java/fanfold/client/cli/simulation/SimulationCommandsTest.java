package fanfold.client.cli.simulation;

import static fanfold.client.cli.simulation.Jars.recording;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SimulationCommandsTest {
  // Lowest at a = 1.3 and b = 7.
  private static final String BOWL =
      """
      static final Parameter<Double> A = Parameter.real("a", "", 0, -5, 5);
      static final Parameter<Integer> B = Parameter.whole("b", "", 0, 0, 100);
      public List<Parameter<?>> parameters() { return List.of(A, B); }
      public Optional<Objective> objective(Settings settings) {
        return Optional.of(new Objective.Numbers(
            "x", Objective.Aim.LOWEST, List.of(Range.of(A, -5, 5, 0.01), Range.of(B, 0, 100))));
      }
      public Trial setUp(Settings settings, Sheet sheet) {
        double a = settings.get(A) - 1.3, b = settings.get(B) - 7;
        Sheet.Total x = sheet.number("x");
        return draws -> x.add(a * a + b * b + draws.normal());
      }
      """;

  // Shortest job first gives the lowest sum of finishing times.
  private static final String JOBS =
      """
      static final List<String> ALL = List.of("3", "1", "5", "2", "4");
      static final Parameter<List<String>> ORDER = Parameter.order("order", "", ALL);
      public List<Parameter<?>> parameters() { return List.of(ORDER); }
      public Optional<Objective> objective(Settings settings) {
        return Optional.of(new Objective.Order(
            "x", Objective.Aim.LOWEST, new Ranking("order", ALL, List.of())));
      }
      public Trial setUp(Settings settings, Sheet sheet) {
        int[] means = settings.get(ORDER).stream().mapToInt(Integer::parseInt).toArray();
        Sheet.Total x = sheet.number("x");
        return draws -> {
          double now = 0;
          for (int mean : means) x.add(now += draws.exponential(mean));
        };
      }
      """;

  private static final String SHOP =
      """
      static final Parameter<String> SIGN = Parameter.text("sign", "", "");
      static final Parameter<List<String>> DAYS = Parameter.order("days", "", List.of("Mon", "Tue"));
      public List<Parameter<?>> parameters() { return List.of(SIGN, DAYS); }
      public Trial setUp(Settings settings, Sheet sheet) {
        int first = settings.get(DAYS).indexOf("Mon");
        Sheet.Total takings = sheet.number("=A1<b>");
        Sheet.Histogram sold = sheet.histogram("sold", 3);
        return draws -> { takings.add(first + draws.fraction()); sold.add(draws.below(9)); };
      }
      """;
  private static final String UNPAIRED =
      """
      public Trials prepare(List<Settings> candidates, boolean paired) {
        return Model.super.prepare(candidates, false);
      }
      """;

  @TempDir static Path shared;
  private static Path jar;
  @TempDir Path folder;

  @BeforeAll
  static void build() throws IOException {
    jar =
        Jars.of(
            shared.resolve("mine.jar"),
            Map.of(
                "bowl",
                BOWL,
                "jobs",
                JOBS,
                "shop",
                SHOP,
                "unpaired",
                BOWL + UNPAIRED,
                "loose",
                recording("Math.random()"),
                "carrier",
                recording("draws.fraction() + state[0]++"),
                "seeded",
                "static double S = Math.random();" + recording("S * draws.fraction()"),
                "deaf",
                recording("Math.log(new Random(1).nextDouble())"),
                "broken",
                recording("1 / state[0]"),
                "nosy",
                recording("picocli.CommandLine.class.hashCode()")));
  }

  @Test
  void variantsComeAsATableAChartAndCsv() throws IOException {
    Cli run =
        Cli.run("run bowl b=7 --seed 1 --vary a=1.3,-0.7 --trials 1k --jar", jar, "--out", folder);
    assertThat(run.out()).containsPattern("x +a=-0.7 .* 4\\.0");
    assertThat(Files.readAllLines(folder.resolve("results.csv")))
        .hasSize(3)
        .satisfies(lines -> assertThat(lines.getFirst()).startsWith("a,measure,trials,mean,"))
        .satisfies(lines -> assertThat(lines.getLast()).startsWith("-0.7,x,1000,"));
    assertThat(folder.resolve("report.html")).content().contains("data-chart=\"Intervals\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"DAYS=tue, MON", "days=Tue Mon", " Days = Tue,Mon,\r\n", "days=Tue;\tMon"})
  void namesAndOrdersAreReadAsPeopleTypeThem(String days) {
    String run = " --seed 1 --precision 5% --measure ";

    assertThat(Cli.json("run Shop" + run + "=a1<B> --jar", jar, days).get("fingerprint"))
        .isEqualTo(
            Cli.json("run shop days=Tue,Mon" + run + "=A1<b> --jar", jar).get("fingerprint"));
  }

  @Test
  void usersTextStaysTextAndTheLastBinSaysThatItIsOpen() throws IOException {
    Cli run =
        Cli.run(
            "run shop --seed 1 --trials 1k --vary sign=@x,</script><b> --jar",
            jar,
            "--out",
            folder);

    assertThat(run.out()).containsPattern("\n +2\\+ +7\\d\\d ");
    assertThat(folder.resolve("results.csv")).content().contains("\n'@x,'=A1<b>,");
    String page = Files.readString(folder.resolve("report.html"));
    assertThat(page).contains("=A1&lt;b&gt;").doesNotContain("A1<b>", "</script><b>");
  }

  @Test
  void aNeighbourThatDifferedInTooFewTrialsIsNotCalledWorse() {
    Cli search = Cli.run("search bowl a=1.3 --seed 1 --trials 400 --population 4 --jar", jar);

    assertThat(search.out()).containsPattern("b=\\d+ .* \\* +undecided").doesNotContain("worse");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new long[Integer.MAX_VALUE].length",
        "state[0]++ < 1 ? 0 : new long[Integer.MAX_VALUE].length"
      })
  void runningOutOfMemoryIsNamedWithItsRemedy(String amount) throws IOException {
    Path greedy = Jars.of(folder.resolve("greedy.jar"), Map.of("greedy", recording(amount)));
    Cli run = Cli.run("run greedy --jar", greedy);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("out of memory", "JAVA_OPTS=-Xmx");
  }

  @Test
  void variantsThatCannotBePairedStillCompare() {
    JsonNode json =
        Cli.json(
            "run sushi-go --trials 100 --vary opponents=random,random-order order=" + Cli.ORDER);
    assertThat(json.get("results")).hasSize(2);
    assertThat(json.findValues("difference")).isEmpty();
  }

  @Test
  void precisionIsReachedOrSaidNotToBe() {
    JsonNode json = Cli.json("run bowl --seed 1 --precision 0.02 --min-trials 1k --jar", jar);
    JsonNode x = json.at("/results/0/measures/x");
    assertThat(x.get("high").asDouble() - x.get("mean").asDouble()).isBetween(0.015, 0.02);
    assertThat(Cli.run("run bowl --seed 1 --precision 0.001% --trials 5k --jar", jar).out())
        .contains("NOT reached within the limit of 5,000 trials");
  }

  @Test
  void searchFindsTheBottomOfTheBowlAndTheRim() {
    String search = "search bowl --seed 1 --trials 100k --population 20";
    JsonNode best = Cli.json(search + " --jar", jar).get("best");
    assertThat(best.get("variant").toString()).isEqualTo("{\"a\":\"1.3\",\"b\":\"7\"}");
    assertThat(best.at("/measures/x/mean").asDouble()).isCloseTo(0, within(0.06));
    assertThat(Cli.json(search + " b=3 --maximise x --jar", jar).at("/best/variant").toString())
        .isEqualTo("{\"a\":\"-5\"}");
  }

  @Test
  void searchPutsTheShortestJobFirst() {
    JsonNode json = Cli.json("search jobs --seed 1 --trials 200k --population 10 --jar", jar);
    assertThat(json.at("/best/variant/order").asString()).isEqualTo("1,2,3,4,5");
  }

  @Test
  void sushiGoDeclaresItsSearchLikeAnyOther() {
    JsonNode best = Cli.json("search sushi-go --seed 5 --trials 500k --population 20").get("best");
    assertThat(best.at("/variant/order").asString()).containsSubsequence("squid", "salmon", "egg");
    assertThat(best.at("/measures/winShare/share").asBoolean()).isTrue();
    assertThat(best.at("/measures/winShare/low").asDouble()).isGreaterThan(0.85);
  }

  @ParameterizedTest
  @CsvSource({
    "bowl, 0, passed",
    "loose, 1, again +fail +x changed",
    "carrier, 1, blocks +fail +x changed",
    "seeded, 1, reloaded +fail",
    "deaf, 0, (?s)math +warn +Math.log in deaf.*seeds +warn"
  })
  void checkNamesTheFault(String name, int status, String finding) {
    Cli check = Cli.run("check " + name + " --jar", jar);
    assertThat(check.out()).containsPattern(finding);
    assertThat(check.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({"broken, / by zero", "nosy, NoClassDefFoundError: picocli"})
  void aSimulationThatThrowsIsNamedInOneLine(String name, String cause) {
    Cli run = Cli.run("run " + name + " --jar", jar);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains(name + " failed in block ", cause);
  }

  @Test
  void aResumedRunKeepsToTheJarThatItBeganWith() throws IOException {
    Path mine = Files.copy(jar, folder.resolve("mine.jar"));
    Path run = folder.resolve("run");
    JsonNode first = Cli.json("run jobs --trials 2k --batches 8 --jar", mine, "--out", run);
    Path journal = run.resolve("journal.jsonl");
    Files.write(journal, Files.readAllLines(journal).subList(0, 6));
    Files.delete(run.resolve("result.json"));
    Jars.of(mine, Map.of("jobs", JOBS.replace("now = 0", "now = 1")));
    assertThat(Cli.json("resume", run)).isEqualTo(first);

    Files.delete(run.resolve("result.json"));
    Files.copy(mine, run.resolve("simulation.jar"), StandardCopyOption.REPLACE_EXISTING);
    assertThat(Cli.run("resume --json", run).refusal())
        .contains("not the one that the run began with");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          run bowls                                | did you mean 'bowl'?
          run bowl aa=1                            | did you mean 'a'?
          run bowl b=1.5                           | b must be a whole number
          run bowl a                               | key=value
          run bowl a=1 a=2                         | set twice
          run bowl a=1 --vary a=2,3                | both set and varied
          run bowl --vary a=1                      | two or more values
          run bowl --vary b=1,000                  | between semicolons
          run bowl --vary a=1,9                    | from -5 to 5
          run bowl --precision 0                   | above 0
          run bowl --precision 1 --measure y       | did you mean 'x'?
          search loose                             | declares no objective
          search unpaired                          | needs the differences of x
          search bowl a=1 b=1                      | every number or choice
          search bowl --maximise y                 | did you mean 'x'?
          search bowl --trials 99 | a budget of at least 100
          search bowl b=1..500 | from 0 to 100
          search bowl --require x | a constraint is like
          run bowl --report x.p100 | a statistic is like
          run bowl --min-trials 5 | is for --precision
          run bowl a=1 A=2                         | set twice
          run shop days=Mon,Tus                    | did you mean 'Tue'?
          search jobs order=1,2,3,4,5              | what the search finds
          """)
  void refusesInOneLineBeforeMakingAFolder(String words, String cause) {
    Path out = folder.resolve("run");
    assertThat(Cli.run(words + " --jar", jar, "--out", out).refusal()).contains(cause);
    assertThat(out).doesNotExist();
  }

  @Test
  void saysWhatIsWrongWithAJar() throws IOException {
    Path text = Files.writeString(folder.resolve("text.jar"), "text");
    Path clash = Jars.of(folder.resolve("clash.jar"), Map.of("dice", recording("1")));
    assertThat(Cli.run("run x --jar", text).refusal()).endsWith("is not a jar");

    assertThat(Cli.run("run x --jar", folder).refusal()).contains("there is no jar");
    assertThat(Cli.run("run x --jar", clash).refusal()).contains("the name 'dice' is taken");
    assertThat(Cli.run("run x --jar ../lambda/target/fanfold-function.jar").refusal())
        .contains("META-INF/services/fanfold.core.Simulation");
    assertThat(Cli.run("run queue").refusal()).endsWith("needs --jar");

    try (FileSystem entries = FileSystems.newFileSystem(clash)) {
      Files.writeString(entries.getPath("META-INF/services/fanfold.core.Simulation"), "\uFEFFdice");
    }
    assertThat(Cli.run("run x --jar", clash).refusal()).contains("byte order mark");
  }
}
