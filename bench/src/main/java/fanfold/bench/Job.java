package fanfold.bench;

import fanfold.client.analysis.game.Balance;
import fanfold.client.study.Program;
import fanfold.client.study.Study;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A command at its default settings.
 *
 * @param arguments as a shell reads them
 * @param library the same trials through {@link Study}, where the API has the job
 */
record Job(String name, String arguments, Optional<Supplier<?>> library) {
  private static final String ORDER = SushiWorkloads.orders(1).getFirst();
  private static final String ENDING =
      "sushi advise --rules original --round 3 --scores 30,28 --hand squid,sashimi,maki-3,pudding,wasabi"
          + " --rival-hand egg,tempura,dumpling,salmon,maki-2 --table '2 sashimi,tempura,dumpling,%1$s' --rival 'maki-3,tempura,2 dumpling,%1$s'";
  private static final String BANQUET = " --rules party:big-banquet --players 6";
  private static final String BIG_SHIPS = "6,5,5,4,4,3,3,3,2,2";
  private static final String BIG_BOARD = " --board 20x20 --ships " + BIG_SHIPS;
  private static final String SHOTS =
      "battleship advise --shots 'E5 miss, F6 hit, B2 miss, H8 hit'";
  private static final String SIXTEEN = " --numbers 1...16";
  private static final Path PIG = Path.of("examples/games/Pig.java");
  private static final Path TRICKS = Path.of("examples/games/Tricks.java");
  private static final Path QUEUE = Path.of("examples/queue/target/queue.jar");
  private static final String SOLVER = "bench/target/solver {seed} {heat} 600000";

  /** Each command that plays has a small input, and then a large one. */
  static final List<Job> ALL =
      List.of(
          of("--help", "--help"),
          of("sushi rules", "sushi rules"),
          of("sushi sheet, shipped", "sushi sheet" + BANQUET),
          of(
              "sushi sheet, own menu",
              "sushi sheet --rules party:temaki,tofu,eel,dumpling,tea,wasabi,pudding --players 3"),
          of(
              "sushi search, fourteen",
              "sushi search",
              () -> Study.of("sushi-go", 1).search(150_000_000)),
          of("sushi search, original for four", "sushi search --rules original --players 4"),
          of(
              "sushi eval, fourteen",
              "sushi eval --order " + ORDER,
              () -> Study.of("sushi-go", 1).with("order", ORDER).run(1_000_000)),
          of(
              "sushi eval, menu for six",
              "sushi eval --player regular --opponent regular" + BANQUET),
          of("sushi replay", "sushi replay --player regular --game 1000" + BANQUET),
          of("sushi advise, solved ending", ENDING.formatted("egg")),
          of("sushi advise, ending with chopsticks", ENDING.formatted("chopsticks")),
          of(
              "sushi advise, menu for six",
              "sushi advise --hand 'squid,egg,maki-2,tempura,dumpling,eel,spoon,chopsticks'"
                  + BANQUET),
          of("sushi play, first prompt", "sushi play" + BANQUET),
          of("sushi balance, fourteen", "sushi balance"),
          of("sushi balance, menu for six", "sushi balance" + BANQUET),
          of("sushi train, fourteen", "sushi train"),
          of("sushi train, menu for six", "sushi train" + BANQUET),
          of(
              "battleship heatmap, standard",
              "battleship heatmap",
              () -> Study.of("battleship-heatmap", 1).run(10_000_000)),
          of(
              "battleship heatmap, 20x20",
              "battleship heatmap" + BIG_BOARD,
              () -> onBigBoard("battleship-heatmap").run(10_000_000)),
          of("battleship advise, standard", SHOTS),
          of("battleship advise, 20x20", SHOTS + BIG_BOARD),
          of("battleship companion, first prompt", "battleship companion bench/target/game.txt"),
          of("battleship play, first prompt", "battleship play"),
          of(
              "battleship shoot, standard",
              "battleship shoot",
              () -> Study.of("battleship-shoot", 1).run(100_000)),
          of(
              "battleship shoot, 20x20",
              "battleship shoot" + BIG_BOARD,
              () -> onBigBoard("battleship-shoot").run(10_000)),
          of("battleship place, standard", "battleship place"),
          of("battleship place, 20x20", "battleship place" + BIG_BOARD),
          of("battleship train, 8x8", "battleship train --rules sea-battle-8x8"),
          of(
              "dice, 72 rolls",
              "dice --event 8 --rolls 72",
              () -> Study.of("dice", 1).run(1_000_000)),
          of(
              "dice, 1,000 rolls of 10d20",
              "dice --roll 10d20 --event 150+ --rolls 1000 --drought 200"),
          of("duel solve, nine", "duel solve"),
          of("duel solve, sixteen", "duel solve" + SIXTEEN),
          of("duel simulate, nine", "duel simulate", () -> Study.of("duel", 1).run(1_000_000)),
          of("duel simulate, sixteen", "duel simulate --first perfect" + SIXTEEN),
          of(
              "run, queue",
              "run queue --jar " + QUEUE,
              () -> Study.of(QUEUE, "queue", 1).run(100_000)),
          of("run, Tricks", "run " + TRICKS),
          of(
              "run, program",
              "run --program '%s' heat=20".formatted(SOLVER),
              () -> solver().with("heat", 20).run(100)),
          of(
              "search, queue",
              "search queue --jar " + QUEUE,
              () -> Study.of(QUEUE, "queue", 1).search(1_000_000)),
          of(
              "search, program",
              "search --program '%s' heat=1..500:log --maximise score".formatted(SOLVER),
              () -> solver().within("heat", "1..500:log").maximising("score").search(1_000)),
          of(
              "check, queue",
              "check queue --jar " + QUEUE,
              () -> Study.of(QUEUE, "queue", 1).check()),
          of("check, Tricks", "check " + TRICKS, () -> Study.ofSource(1, TRICKS).check()),
          of("play, first prompt", "play " + PIG),
          of("balance, duel", "balance duel", () -> Balance.of(Study.of("duel", 1)).run()),
          of("balance, Pig", "balance " + PIG, () -> Balance.of(Study.ofSource(1, PIG)).run()));

  /** Does the named job through the library, in a process that starts as a user's program would. */
  public static void main(String[] args) {
    ALL.stream()
        .filter(job -> job.name.equals(args[0]))
        .forEach(job -> System.out.println(job.library.orElseThrow().get()));
  }

  private static Job of(String name, String arguments) {
    return new Job(name, arguments, Optional.empty());
  }

  private static Job of(String name, String arguments, Supplier<?> library) {
    return new Job(name, arguments, Optional.of(library));
  }

  private static Study onBigBoard(String simulation) {
    return Study.of(simulation, 1).with("board", "20x20").with("ships", BIG_SHIPS);
  }

  private static Study solver() {
    return Study.of(Program.of(SOLVER), 1);
  }
}
