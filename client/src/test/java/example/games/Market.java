package example.games;

import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.util.Arrays;
import java.util.List;

/**
 * Each of two seats takes one good, and adds a die from 0 to 3 to its value. A lottery ticket wins
 * by far four times in ten, and otherwise only just loses.
 */
public final class Market implements Game<Market.Good> {
  static final Parameter<Integer> BONUS = Parameter.whole("bonus", "For seat 2.", 0, -9, 9);
  static final Parameter<Boolean> LOTTERY = Parameter.flag("lottery", "Sell tickets too.");

  /** What a seat can take. */
  public enum Good {
    GOLD(3),
    SILVER(2),
    DUST(0),
    TICKET(2);

    private final int value;

    Good(int value) {
      this.value = value;
    }
  }

  @Override
  public String name() {
    return "market";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(BONUS, LOTTERY);
  }

  @Override
  public State<Good> start(Settings settings, Draws draws) {
    List<Good> goods = List.of(Good.values()).subList(0, settings.get(LOTTERY) ? 4 : 3);
    return new Stall(goods, new int[] {0, settings.get(BONUS)}, 0);
  }

  private static final class Stall implements State<Good> {
    private final List<Good> goods;
    private final int[] points;
    private int taken;

    Stall(List<Good> goods, int[] points, int taken) {
      this.goods = goods;
      this.points = points;
      this.taken = taken;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public int actor() {
      return taken % 2;
    }

    @Override
    public List<Good> moves() {
      return taken < 2 ? goods : List.of();
    }

    @Override
    public void play(Good good, Draws draws) {
      int luck = good == Good.TICKET ? draws.chance(0.4) ? 1_000 : 0 : draws.below(4);
      points[taken++] += good.value + luck;
    }

    @Override
    public double score(int seat) {
      return points[seat];
    }

    @Override
    public State<Good> copyFor(int seat, Draws draws) {
      return new Stall(goods, points.clone(), taken);
    }

    @Override
    public String view(int seat) {
      return "Points: " + Arrays.toString(points);
    }
  }
}
