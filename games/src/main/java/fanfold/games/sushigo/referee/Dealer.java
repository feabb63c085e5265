package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.Digits;
import fanfold.core.Draws;
import fanfold.games.sushigo.luck.Luck;
import fanfold.games.sushigo.luck.Shuffle;
import fanfold.games.sushigo.luck.Stock;
import fanfold.games.sushigo.luck.Whim;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import java.util.stream.IntStream;

/** Settles the luck of a block's games, one after another. Any order can then play each. */
final class Dealer {
  private final Rules rules;
  private final byte[] sorted;
  private final List<Shuffle.Packet> packets;
  private final List<Luck> kernelLuck;
  private final Chances[] chances;
  private final List<Player> playersByOrder;
  private final Player[] opponents;
  private final Whim seeds = new Whim();
  private List<Draws> pileDraws = List.of();
  private List<byte[]> piles = List.of();
  private Draws stockSeeds = Draws.named("");
  private Draws gameSeeds = stockSeeds;
  private int game;
  private long stockSeed;
  private long gameSeed;

  Dealer(Match match, List<Order> orders) {
    rules = match.rules();
    sorted = Stock.indexesOf(rules.deck());
    packets = Shuffle.packetsOf(rules);
    kernelLuck = match.suitsKernel() ? Luck.ofAllSeats(match, orders) : List.of();
    chances = IntStream.range(0, rules.players()).mapToObj(this::chancesOf).toArray(Chances[]::new);
    playersByOrder = orders.stream().map(order -> player(order, chances[0])).toList();
    opponents =
        match
            .opponentSeats()
            .mapToObj(seat -> player(match.strategy(seat), chances[seat]))
            .toArray(Player[]::new);
  }

  void startBlock(Block block) {
    game = -1;
    kernelLuck.forEach(luck -> luck.draw(block));
    pileDraws = rules.reshuffles() ? List.of() : Shuffle.drawsOf(block);
    piles = pileDraws.stream().map(_ -> sorted.clone()).toList();
    stockSeeds = Stock.seedsOf(block);
    gameSeeds = block.draws("games");
  }

  void next() {
    game++;
    stockSeed = stockSeeds.nextLong();
    gameSeed = gameSeeds.nextLong();
    if (!rules.reshuffles()) {
      shuffle(piles.get(game % piles.size()), pileDraws.get(game % piles.size()));
    }
  }

  /** Puts the game at its start, and seats everybody, with one of the orders in seat 0. */
  void setUp(Position position, Turn turn, int order) {
    seeds.restart(gameSeed);
    position.startGame(seeds.nextLong());
    if (rules.reshuffles()) {
      position.stock().startGame(stockSeed);
    } else {
      position.stock().startGame(piles.get(game % piles.size()));
    }
    for (int seat = 0; seat < chances.length; seat++) {
      chances[seat].startGame(game, seeds.nextLong());
      Player player = seat == 0 ? playersByOrder.get(order) : opponents[seat - 1];
      player.startGame();
      turn.seat(seat, player);
    }
  }

  private void shuffle(byte[] pile, Draws draws) {
    for (Shuffle.Packet packet : packets) {
      long digits = draws.digits(packet.product());
      for (int left = packet.before(); left > packet.after(); left--) {
        int drawn = Digits.first(digits, left);
        byte card = pile[drawn];
        pile[drawn] = pile[left - 1];
        pile[left - 1] = card;
        digits = Digits.rest(digits, left);
      }
    }
  }

  private Chances chancesOf(int seat) {
    return kernelLuck.isEmpty()
        ? new Chances.OneByOne()
        : new Chances.AsInKernel(kernelLuck.get(seat));
  }

  private Player player(Strategy strategy, Chances own) {
    return switch (strategy) {
      case Order order -> new OrderPlayer(order, rules, own);
      case Strategy.Mixture(List<Order> orders) ->
          new MixedPlayer(orders.stream().map(o -> new OrderPlayer(o, rules, own)).toList(), own);
      case Strategy.Named.GREEDY -> new Greedy(rules);
      case Strategy.Named.LOOKAHEAD -> new Lookahead(rules);
      default -> new RandomPlayer(own);
    };
  }
}
