package fanfold.games.sushigo.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Block;
import fanfold.games.sushigo.referee.Dealer;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class KernelTest {
  private static final Rules FOURTEEN = Rules.FOURTEEN;

  @Property(seed = "14", tries = 60)
  void playsEveryGameAsTheRefereeDoes(
      @ForAll("matches") Match match,
      @ForAll("orders") Order order,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 2000) int games) {
    Block block = new Block(seed, "test", 3, games);
    Kernel kernel = new Kernel(match, List.of(order), false);
    kernel.play(new Block(seed, "earlier", 0, 8192));
    kernel.play(block);
    Dealer dealer = new Dealer(match, block);
    for (int game = 0; game < games; game++) {
      var refereed = dealer.next().play(order);
      assertThat(List.of(kernel.scoreIn(game), kernel.winnersIn(game)))
          .as("game %s: %s", game, refereed)
          .isEqualTo(List.of(refereed.seats().getFirst().total(), refereed.winners()));
    }
  }

  @Provide
  Arbitrary<Order> orders() {
    return Arbitraries.shuffle(FOURTEEN.cards()).map(Order::new);
  }

  // Other tables than the rules allow, to show that two players and ten cards are not built in.
  @Provide
  Arbitrary<Match> matches() {
    Arbitrary<Strategy> strategies =
        Arbitraries.oneOf(Arbitraries.of(Strategy.Chance.class), orders());
    return Arbitraries.of(2, 2, 3, 5, 8)
        .flatMap(
            players ->
                strategies.list().ofSize(players - 1).map(all -> new Match(table(players), all)));
  }

  private static Rules table(int players) {
    return new Rules(
        "test", players, 12 - players, FOURTEEN.deck(), FOURTEEN.scoring(), FOURTEEN.tieBreak());
  }
}
