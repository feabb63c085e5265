import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.util.List;

/** Roll a die as often as you dare. A 1 loses the turn's points, and holding banks them. */
public final class Pig implements Game<Pig.Move> {
  static final Parameter<Integer> GOAL = Parameter.whole("goal", "What wins.", 100, 1, 1000);
  static final Parameter<Integer> BONUS = Parameter.whole("bonus", "Seat 2's start.", 0, 0, 99);

  public enum Move {
    ROLL,
    HOLD
  }

  public String name() {
    return "pig";
  }

  public List<Parameter<?>> parameters() {
    return List.of(GOAL, BONUS);
  }

  public State<Move> start(Settings settings, Draws draws) {
    return new Race(settings.get(GOAL), new int[] {0, settings.get(BONUS)}, 0, 0);
  }

  static final class Race implements State<Move> {
    static final List<Move> BOTH = List.of(Move.values());
    final int goal;
    final int[] banked;
    int actor;
    int turn;

    Race(int goal, int[] banked, int actor, int turn) {
      this.goal = goal;
      this.banked = banked;
      this.actor = actor;
      this.turn = turn;
    }

    public int players() {
      return 2;
    }

    public int actor() {
      return actor;
    }

    public List<Move> moves() {
      return banked[1 - actor] >= goal ? List.of() : BOTH;
    }

    public void play(Move move, Draws draws) {
      int die = move == Move.ROLL ? 1 + draws.below(6) : 0;
      turn = die == 1 ? 0 : turn + die;
      if (die <= 1) {
        banked[actor] += turn;
        turn = 0;
        actor = 1 - actor;
      }
    }

    public double score(int seat) {
      return banked[seat];
    }

    public State<Move> copyFor(int seat, Draws draws) {
      return new Race(goal, banked.clone(), actor, turn);
    }

    public String view(int seat) {
      return "You have %s, your rival %s. This turn: %s."
          .formatted(banked[seat], banked[1 - seat], turn);
    }
  }
}
