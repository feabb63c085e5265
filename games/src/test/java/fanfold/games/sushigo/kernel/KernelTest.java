package fanfold.games.sushigo.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Block;
import fanfold.games.sushigo.referee.Referee;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the kernel with the referee, game by game, on matches generated from a seed. */
class KernelTest {
  @Property(seed = "14", tries = 12, shrinking = ShrinkingMode.OFF)
  void playsFourteen(@ForAll long seed) {
    compare(RuleSet.named("fourteen"), new Random(seed));
  }

  @Property(seed = "108", tries = 14, shrinking = ShrinkingMode.OFF)
  void playsTheOriginal(@ForAll long seed) {
    compare(RuleSet.named("original"), new Random(seed));
  }

  @Property(seed = "181", tries = 14, shrinking = ShrinkingMode.OFF)
  void playsPartyMenus(@ForAll long seed) {
    Random random = new Random(seed);
    String menu =
        String.join(
            ",",
            some(1, "maki temaki", random),
            some(3, "tempura sashimi dumpling eel tofu edamame miso", random),
            some(2, "chopsticks soy tea wasabi", random),
            some(1, "pudding ice-cream", random));
    compare(RuleSet.named("party:" + menu), random);
  }

  @Property(seed = "7", tries = 8, shrinking = ShrinkingMode.OFF)
  void playsHouseRules(@ForAll long seed) {
    Random random = new Random(seed);
    String yaml =
        RuleSet.named("original")
            .yaml()
            .replace("rounds: 3", "rounds: " + random.nextInt(1, 3))
            .replaceAll("hand-size: .*", "hand-size: " + random.nextInt(1, 16))
            .replace("copies: 4,", "copies: 30,")
            .replace("copies: 6,", "copies: 20,")
            .replace("egg: 5,", "egg: 0,")
            .replace("maki-2: 12", "maki-2: 40")
            .replace("[6, 3]", "[9, 5, 1]")
            .replace("[0, 5]", "[-2, -1]")
            .replace("factor: 3", "factor: " + random.nextInt(1, 5));
    compare(RuleSet.fromYaml(yaml), random);
  }

  /**
   * The last two cases deal the whole pile. The last has 128 cards, {@link ShuffleDealer}'s limit.
   */
  @ParameterizedTest
  @CsvSource({"1, 1, 2, 9, 9", "15, 2, 3, 50, 60", "3, 2, 2, 12, 0", "8, 2, 8, 29, 99"})
  void playsAWholeBlockFromPilesOfAnyShape(
      int handSize, int rounds, int players, int dumplings, int eels) {
    String yaml =
        """
        name: plain
        players: %s
        rounds: %s
        hand-size: %s
        reshuffle: false
        cards:
          dumpling: {copies: %s, points: [1, 3, 6, 10, 15]}
          eel: {copies: %s, points: [-3, 2, 7]}
        """
            .formatted(players, rounds, handSize, dumplings, eels);
    Rules rules = RuleSet.fromYaml(yaml).forPlayers(players);
    Match match = new Match(rules, List.of(Strategy.Named.RANDOM));
    List<Order> orders = List.of(Order.of(rules.plainEntries()));
    Block block = new Block(5, "test", 0, 8192);
    Kernel kernel = new Kernel(match, orders, false);
    Referee referee = new Referee(match, orders, false);
    kernel.play(block);
    referee.play(block);
    assertThat(kernel.tallies()).isEqualTo(referee.tallies());
  }

  @Example
  void kernelsOnOneThreadKeepSeparateTallies() {
    Rules rules = RuleSet.named("fourteen").forPlayers(2);
    Match match = new Match(rules, List.of(Strategy.Named.RANDOM));
    List<Order> orders =
        List.of(
            Order.of(rules.plainEntries()),
            Order.of(rules.plainEntries().reversed()),
            new Order(List.of(rules.plainEntries())),
            Order.of(rules.basicEntries().reversed()));
    List<Kernel> kernels = orders.stream().map(o -> new Kernel(match, List.of(o), false)).toList();
    Referee referee = new Referee(match, orders, false);
    for (Block block : List.of(new Block(1, "test", 0, 900), new Block(1, "test", 1, 70))) {
      kernels.forEach(kernel -> kernel.play(block));
      referee.play(block);
    }
    assertThat(kernels).flatMap(Kernel::tallies).isEqualTo(referee.tallies());
  }

  private static void compare(RuleSet set, Random random) {
    Rules using = set.forPlayers(random.nextInt(set.seats().fewest(), set.seats().most() + 1));
    Rules rules = random.nextInt(5) == 0 ? using.withIdleChopsticks() : using;
    Match match =
        new Match(
            rules,
            Stream.generate(() -> strategy(rules, random)).limit(rules.players() - 1).toList());
    Order order = order(rules, random);
    Block block = new Block(random.nextLong(), "test", 3, random.nextInt(1, 1300));
    assertThat(match.suitsKernel()).isTrue();

    Kernel kernel = new Kernel(match, List.of(order(rules, random), order), false);
    kernel.play(new Block(1, "earlier", 0, 8192));
    kernel.play(block);
    var refereed = Referee.games(match, order, block, 0).iterator();
    for (int number = 0; number < block.trials(); number++) {
      var game = refereed.next();
      assertThat(List.of(kernel.scoreIn(number), kernel.winnersIn(number)))
          .as(() -> match + " " + order + " " + game)
          .isEqualTo(List.of(game.totals().getFirst(), game.winners()));
    }
  }

  private static Strategy strategy(Rules rules, Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> Strategy.Named.RANDOM;
      case 1 -> Strategy.Named.RANDOM_ORDER;
      case 2 -> new Strategy.Mixture(Stream.generate(() -> order(rules, random)).limit(3).toList());
      default -> order(rules, random);
    };
  }

  /** A random order with none, some or all of the situations, and with or without ties. */
  private static Order order(Rules rules, Random random) {
    int situations = random.nextInt(3);
    boolean ties = random.nextInt(3) == 0;
    List<Entry> entries = new ArrayList<>(rules.basicEntries());
    entries.removeIf(entry -> !entry.isPlain() && random.nextInt(2) >= situations);
    Collections.shuffle(entries, random);
    List<List<Entry>> tiers = new ArrayList<>();
    for (Entry entry : entries) {
      if (tiers.isEmpty() || !ties || random.nextInt(3) == 0) {
        tiers.add(new ArrayList<>());
      }
      tiers.getLast().add(entry);
    }
    return new Order(tiers);
  }

  private static String some(int count, String words, Random random) {
    List<String> all = new ArrayList<>(List.of(words.split(" ")));
    Collections.shuffle(all, random);
    return String.join(",", all.subList(0, count));
  }
}
