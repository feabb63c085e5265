package fanfold.client.analysis.battleship;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.sampling.DealerFactory;
import fanfold.games.battleship.shooters.Shooter;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One game between a player and the computer. The caller alternates {@link #playerFires} and {@link
 * #computerFires} until the game {@link #isOver}.
 */
public final class GameAgainstComputer {
  private final Rules rules;
  private final OptionalInt shotsPerTurn;
  private final PlayerBoard computerBoard;
  private final PlayerBoard playerBoard;
  private final Shooter computer;

  /**
   * Places both fleets.
   *
   * @param shotsPerTurn empty for one shot for each of the shooter's ships afloat
   * @param playerLayout called after the computer's fleet is dealt, so that nobody types in a fleet
   *     for rules that are then refused
   * @throws BadInput if the fleet cannot be dealt
   */
  public GameAgainstComputer(
      Positions positions,
      Shooter computer,
      OptionalInt shotsPerTurn,
      long seed,
      Supplier<int[]> playerLayout) {
    rules = positions.rules();
    this.shotsPerTurn = shotsPerTurn;
    computerBoard = new PlayerBoard(positions, deal(positions, draws(seed, "enemy")));
    this.computer = computer;
    computer.newGame(draws(seed, "shots"));
    playerBoard = new PlayerBoard(positions, playerLayout.get());
  }

  /** A random layout for the player, independent of the computer's under the same seed. */
  public static int[] randomPlayerLayout(Positions positions, long seed) {
    return deal(positions, draws(seed, "own"));
  }

  public Rules rules() {
    return rules;
  }

  public PlayerBoard playerBoard() {
    return playerBoard;
  }

  public PlayerBoard computerBoard() {
    return computerBoard;
  }

  public boolean isOver() {
    return playerBoard.allSunk() || computerBoard.allSunk();
  }

  /** How many shots the player has this turn. */
  public int playerSalvoSize() {
    return salvoSize(computerBoard);
  }

  /**
   * Checks that the player may add these cells to the salvo being aimed.
   *
   * @throws BadInput if they are too many, or one is blocked or has been chosen before
   */
  public void requireLegal(List<Integer> salvo, List<Integer> cells) {
    int left = playerSalvoSize() - salvo.size();
    if (cells.size() > left) {
      throw new BadInput("this turn has only " + left + (left == 1 ? " shot" : " shots") + " left");
    }
    for (int cell : cells) {
      if (rules.blocked().contains(cell)) {
        throw new BadInput(rules.board().name(cell) + " is blocked");
      }
      boolean twice = salvo.contains(cell) || cells.indexOf(cell) != cells.lastIndexOf(cell);
      if (twice || computerBoard.wasShot(cell)) {
        throw new BadInput("you have already shot at " + rules.board().name(cell));
      }
    }
  }

  /** Fires the player's salvo, and returns its shots up to the one that ends the game, if any. */
  public List<Shot> playerFires(List<Integer> salvo) {
    return computerBoard.fire(salvo);
  }

  /** Like {@link #playerFires}, for a salvo that the computer chooses. */
  public List<Shot> computerFires() {
    List<Shot> shots =
        playerBoard.fire(Stream.generate(computer::aim).limit(salvoSize(playerBoard)).toList());
    shots.forEach(shot -> computer.observe(shot.cell(), shot.answer()));
    return shots;
  }

  private int salvoSize(PlayerBoard target) {
    PlayerBoard own = target.equals(playerBoard) ? computerBoard : playerBoard;
    return Math.min(shotsPerTurn.orElse(own.afloat()), target.cellsLeft());
  }

  private static int[] deal(Positions positions, Draws draws) {
    int[] layout = new int[positions.ships()];
    DealerFactory.forRules(positions.rules()).dealer(positions).deal(draws, layout);
    return layout;
  }

  private static Draws draws(long seed, String purpose) {
    return Draws.named(seed + "/battleship-play/" + purpose);
  }
}
