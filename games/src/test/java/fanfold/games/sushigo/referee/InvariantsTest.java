package fanfold.games.sushigo.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Block;
import fanfold.core.Moments;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.PlayerRange;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.ResultCounter;
import fanfold.games.sushigo.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold in every game of every rule set. */
class InvariantsTest {
  private static final List<String> SPECIALS =
      List.of("chopsticks", "spoon", "menu", "takeout", "special order", "soy", "tea", "wasabi");

  static Stream<Named<Rules>> fewestAndMostPlayers() {
    return RuleSet.builtIn().stream()
        .flatMap(
            set -> {
              PlayerRange seats = set.seats();
              return Stream.of(seats.fewest(), seats.most()).distinct().map(set::forPlayers);
            })
        .map(rules -> Named.of(rules.name() + " for " + rules.players(), rules));
  }

  static Stream<Named<Rules>> everyPairOfSpecials() {
    return SPECIALS.stream()
        .flatMap(a -> SPECIALS.stream().filter(b -> a.compareTo(b) < 0).map(b -> a + "," + b))
        .map(pair -> RuleSet.named("party:uramaki,miso,onigiri,eel,fruit," + pair).forPlayers(6))
        .map(rules -> Named.of(rules.name(), rules));
  }

  @ParameterizedTest
  @MethodSource({"fewestAndMostPlayers", "everyPairOfSpecials"})
  void cardsAreConservedAndHandsStayEqual(Rules rules) {
    List<Strategy> mixed =
        List.of(
            Strategy.Named.GREEDY, shuffled(rules, 1), Strategy.Named.RANDOM, shuffled(rules, 2));
    Match match =
        new Match(
            rules, IntStream.range(1, rules.players()).mapToObj(s -> mixed.get(s % 4)).toList());
    Dealer dealer = new Dealer(match, List.of(shuffled(rules, 3)));
    dealer.startBlock(new Block(1, "test", 0, 25));
    GameRunner runner = new GameRunner(rules, new CardAuditor(rules));
    for (int game = 0; game < 25; game++) {
      dealer.next();
      dealer.play(runner, 0);
    }
  }

  @ParameterizedTest
  @MethodSource("fewestAndMostPlayers")
  void seatsAreSymmetric(Rules rules) {
    Order order = shuffled(rules, 4);
    Referee referee = new Referee(new Match(rules, List.of(order)), List.of(order), false);
    referee.play(new Block(2, "test", 0, 6000));
    Moments share = referee.tallies().getFirst().momentsOf(ResultCounter.WIN_SHARE);
    assertThat(share.mean())
        .isCloseTo(
            1.0 / rules.players(),
            within(4 * share.deviation() / Math.sqrt((double) share.count())));
  }

  static Order shuffled(Rules rules, long seed) {
    List<Entry> entries = new ArrayList<>(rules.entries());
    Collections.shuffle(entries, new Random(seed));
    return Order.of(entries);
  }

  /** Checks after each turn that no card has been lost or duplicated. */
  private static final class CardAuditor implements GameListener {
    private final Rules rules;
    private final Position copy;
    private final List<Card> outOfPlay = new ArrayList<>();
    private final List<Card> discards = new ArrayList<>();

    CardAuditor(Rules rules) {
      this.rules = rules;
      copy = new Position(rules);
    }

    @Override
    public void onEvent(int seat, Game.Act act, Card card) {
      if (act == Game.Act.DISCARDS || act == Game.Act.CASHES_IN) {
        discards.add(card);
      }
    }

    @Override
    public void onTurnEnd(Position position) {
      List<Card> found = new ArrayList<>(outOfPlay);
      found.addAll(discards);
      for (int seat = 0; seat < rules.players(); seat++) {
        List<Card> hand = position.hand(seat).cards();
        assertThat(hand).hasSize(position.cardsInHand());
        found.addAll(hand);
        found.addAll(printed(position.table(seat), false));
      }
      copy.drawPile().copy(position.drawPile(), 0);
      while (copy.drawPile().size() > 0) {
        found.add(copy.drawPile().draw());
      }
      List<Card> missing = rules.deck();
      assertThat(found).allMatch(missing::remove);
      int stillToAdd =
          rules.dessertsAdded().stream().skip(position.round() + 1).mapToInt(n -> n).sum();
      int neverAdded = rules.reshuffles() && rules.players() < 6 ? 5 : 0;
      assertThat(missing).hasSize(stillToAdd + neverAdded).allMatch(c -> c.dish().isDessert());
    }

    @Override
    public void onRoundEnd(Position position) {
      discards.clear();
      for (int seat = 0; seat < rules.players(); seat++) {
        outOfPlay.addAll(printed(position.table(seat), rules.reshuffles()));
      }
      if (position.round() == rules.rounds() - 1) {
        outOfPlay.clear();
      }
    }

    private static List<Card> printed(Table table, boolean onlyDesserts) {
      return IntStream.range(0, table.size())
          .filter(slot -> !onlyDesserts || table.face(slot).dish().isDessert())
          .mapToObj(table::printed)
          .toList();
    }
  }
}
