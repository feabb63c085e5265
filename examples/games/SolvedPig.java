import fanfold.core.Draws;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.Map;

/** Pig to 100, with two players of its own: {@code hold-at-20} and {@code optimal}. */
public final class SolvedPig implements Game<Pig.Move> {
  static final int GOAL = 100;

  /** The actor's chance of winning, by its points, its rival's points and the turn's points. */
  static final double[][][] WINS = new double[GOAL][GOAL][GOAL];

  // Value iteration. Points never fall, so the positions are solved from the highest sum down.
  static {
    for (int sum = 2 * GOAL - 2; sum >= 0; sum--) {
      for (int sweep = 0; sweep < 20; sweep++) {
        for (int own = Math.max(0, sum - GOAL + 1); own <= Math.min(sum, GOAL - 1); own++) {
          for (int turn = GOAL - 1 - own; turn >= 0; turn--) {
            WINS[own][sum - own][turn] =
                Math.max(byRolling(own, sum - own, turn), byHolding(own, sum - own, turn));
          }
        }
      }
    }
  }

  public String name() {
    return "solved-pig";
  }

  public State<Pig.Move> start(Settings settings, Draws draws) {
    return new Pig.Race(GOAL, new int[2], 0, 0);
  }

  public Map<String, Player<Pig.Move>> ownPlayers(Settings settings) {
    return Map.of(
        "hold-at-20", rollingWhile((own, rival, turn) -> turn < 20),
        "optimal",
            rollingWhile(
                (own, rival, turn) -> byRolling(own, rival, turn) > byHolding(own, rival, turn)));
  }

  interface Rule {
    boolean rolls(int own, int rival, int turn);
  }

  static Player<Pig.Move> rollingWhile(Rule rule) {
    return (state, moves, draws) -> {
      Pig.Race race = (Pig.Race) state;
      int own = race.banked[race.actor];
      boolean rolls =
          own + race.turn < GOAL && rule.rolls(own, race.banked[1 - race.actor], race.turn);
      return rolls ? Pig.Move.ROLL : Pig.Move.HOLD;
    };
  }

  static double byHolding(int own, int rival, int turn) {
    return 1 - WINS[rival][own + turn][0];
  }

  static double byRolling(int own, int rival, int turn) {
    double sum = 1 - WINS[rival][own][0];
    for (int die = 2; die <= 6; die++) {
      sum += own + turn + die >= GOAL ? 1 : WINS[own][rival][turn + die];
    }
    return sum / 6;
  }
}
