package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.players.MixedPlayer;
import fanfold.games.sushigo.players.OrderPlayer;
import fanfold.games.sushigo.players.RandomPlayer;
import fanfold.games.sushigo.players.SeatRandom;
import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.random.Shuffle;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.search.ExpertPlayer;
import fanfold.games.sushigo.search.LookaheadPlayer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Prepares the deal, the seeds and the players for each game of a block in turn. A game can be set
 * up repeatedly, so that every order plays the same one.
 */
final class Dealer {
  private final Rules rules;
  private final byte[] sorted;
  private final byte[] pile;
  private final @Nullable Shuffle shuffle;
  private final List<SeatDraws> kernelDraws;
  private final SeatRandom[] seatRandoms;
  private final Player[] candidates;
  private final Player[] opponents;
  private final SplitMix64 seeds = new SplitMix64();
  private Draws drawPileSeeds = Draws.named("");
  private Draws gameSeeds = drawPileSeeds;
  private Draws shuffleDraws = drawPileSeeds;
  private int game;
  private long drawPileSeed;
  private long gameSeed;

  Dealer(Match match, List<? extends Strategy> candidates) {
    List<Order> orders = candidates.stream().flatMap(each -> each.orders().stream()).toList();
    rules = match.rules();
    sorted = DrawPile.indexesOf(rules.deck().reversed());
    pile = new byte[sorted.length];
    shuffle = match.suitsKernel() && Shuffle.suits(rules) ? new Shuffle(rules) : null;
    kernelDraws =
        match.suitsKernel() ? SeatDraws.ofAllSeats(match, Order.anyHasTies(orders)) : List.of();
    seatRandoms =
        IntStream.range(0, rules.players()).mapToObj(this::seatRandomOf).toArray(SeatRandom[]::new);
    this.candidates =
        candidates.stream().map(each -> player(each, match, seatRandoms[0])).toArray(Player[]::new);
    opponents =
        match
            .opponentSeats()
            .mapToObj(seat -> player(match.strategy(seat), match, seatRandoms[seat]))
            .toArray(Player[]::new);
  }

  /** Puts a player of the caller's own in a seat. In seat 0, it replaces the first candidate. */
  void seat(int seat, Player player) {
    if (seat == 0) {
      candidates[0] = player;
    } else {
      opponents[seat - 1] = player;
    }
  }

  Player opponent(int seat) {
    return opponents[seat - 1];
  }

  void startBlock(Block block) {
    game = -1;
    kernelDraws.forEach(draws -> draws.draw(block));
    if (shuffle != null) {
      shuffleDraws = Shuffle.drawsOf(block);
    }
    drawPileSeeds = DrawPile.seedsOf(block);
    gameSeeds = block.draws("games");
  }

  void next() {
    game++;
    drawPileSeed = drawPileSeeds.nextLong();
    gameSeed = gameSeeds.nextLong();
    if (shuffle != null) {
      stackPile(shuffle);
    }
  }

  /** Plays the current game, with the given candidate in seat 0. */
  void play(GameRunner runner, int candidate) {
    setUp(runner, candidate);
    runner.play();
  }

  /** Readies the pile and seats the players, and deals nothing yet. */
  void setUp(GameRunner runner, int candidate) {
    Position position = runner.position();
    seeds.restart(gameSeed);
    position.startGame(seeds.nextLong());
    if (shuffle == null) {
      position.drawPile().startGame(drawPileSeed);
    } else {
      position.drawPile().startGame(pile);
    }
    for (int seat = 0; seat < seatRandoms.length; seat++) {
      seatRandoms[seat].startGame(game, seeds.nextLong());
      Player player = seat == 0 ? candidates[candidate] : opponents[seat - 1];
      player.startGame();
      runner.seat(seat, player);
    }
  }

  /**
   * Moves the cards that the kernel would deal to the top of the pile, which is the array's end.
   */
  private void stackPile(Shuffle places) {
    if (game % Planes.STRIPE == 0) {
      places.next(shuffleDraws);
    }
    System.arraycopy(sorted, 0, pile, 0, pile.length);
    for (int dealt = 0; dealt < places.length(); dealt++) {
      int top = pile.length - 1 - dealt;
      int place = pile.length - 1 - places.place(dealt, game);
      byte card = pile[place];
      System.arraycopy(pile, place + 1, pile, place, top - place);
      pile[top] = card;
    }
  }

  private SeatRandom seatRandomOf(int seat) {
    return kernelDraws.isEmpty()
        ? new SeatRandom.Sequential()
        : new SeatRandom.BitSliced(kernelDraws.get(seat));
  }

  private Player player(Strategy strategy, Match match, SeatRandom random) {
    return switch (strategy) {
      case Order order -> new OrderPlayer(order, rules, random);
      case Strategy.Mixture(List<Order> orders) ->
          new MixedPlayer(
              orders.stream().map(o -> new OrderPlayer(o, rules, random)).toList(), random);
      case Strategy.Named.GREEDY -> new GreedyPlayer(rules);
      case Strategy.Named.LOOKAHEAD -> new LookaheadPlayer(rules);
      case Strategy.Named.REGULAR -> PolicyPlayer.regular(match);
      case Strategy.Named.EXPERT -> new ExpertPlayer(match);
      default -> new RandomPlayer(random);
    };
  }
}
