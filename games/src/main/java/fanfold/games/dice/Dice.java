package fanfold.games.dice;

import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Dice as a simulation. A trial is a game of many rolls. */
public final class Dice implements Model {
  public static final String NAME = "dice";
  public static final int MAX_ROLLS = 100_000;

  /** The chance that the question holds. */
  public static final String HAPPENED = "happened";

  /** How often each sum came up, from the lowest. */
  public static final String SUMS = "sums";

  public static final Parameter<Roll> ROLL =
      new Parameter<>("roll", "The dice, such as 2d6 or d20+3.", "2d6", Roll::parse);
  public static final Parameter<Integer> ROLLS =
      Parameter.whole("rolls", "The rolls in a game.", 72, 1, MAX_ROLLS);
  public static final Parameter<Condition> EVENT =
      new Parameter<>(
          "event",
          "The sums that count, such as 8, 6,8 or >=10.",
          "8",
          text -> Condition.parse("event", text));
  public static final Parameter<Condition> TIMES =
      new Parameter<>(
          "times",
          "How often the event must come up.",
          ">=1",
          text -> Condition.parseCount("times", text));
  public static final Parameter<Integer> DROUGHT =
      Parameter.whole("drought", "If above 0, ask for this many misses in a row.", 0, 0, MAX_ROLLS);

  private static final int DICE_IN_A_LONG_GAME = 100_000;

  /** The name of the face counts of the dice with this many sides. */
  public static String facesOf(int sides) {
    return "d" + sides;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(ROLL, ROLLS, EVENT, TIMES, DROUGHT);
  }

  @Override
  public int blockSize(Settings settings) {
    int dice = settings.get(ROLLS) * settings.get(ROLL).dice().size();
    return dice > DICE_IN_A_LONG_GAME ? 1 : Model.super.blockSize(settings);
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    Roll roll = settings.get(ROLL);
    int rolls = settings.get(ROLLS);
    Question question =
        settings.get(DROUGHT) > 0
            ? new Question.Drought(settings.get(DROUGHT))
            : new Question.Times(settings.get(TIMES));
    int[] sides = roll.dice().stream().mapToInt(Roll.Die::sides).toArray();
    boolean[] isHit = hitsFromLowest(roll, settings.get(EVENT));
    int[] signs = roll.dice().stream().mapToInt(Roll.Die::sign).toArray();
    Sheet.Chance happened = sheet.chance(HAPPENED);
    Sheet.Histogram sums = sheet.histogram(SUMS, roll.sums());
    Sheet.Histogram[] faces = facesOfEachDie(roll, sheet);
    return draws -> {
      int hits = 0;
      int drought = 0;
      int longestDrought = 0;
      for (int turn = 0; turn < rolls; turn++) {
        int aboveLowest = 0;
        for (int die = 0; die < sides.length; die++) {
          int face = draws.below(sides[die]);
          faces[die].add(face);
          aboveLowest += signs[die] > 0 ? face : sides[die] - 1 - face;
        }
        sums.add(aboveLowest);
        hits += isHit[aboveLowest] ? 1 : 0;
        drought = isHit[aboveLowest] ? 0 : drought + 1;
        longestDrought = Math.max(longestDrought, drought);
      }
      happened.record(question.holds(hits, longestDrought));
    };
  }

  private static boolean[] hitsFromLowest(Roll roll, Condition event) {
    boolean[] isHit = new boolean[roll.sums()];
    int lowest = roll.lowest();
    for (int i = 0; i < isHit.length; i++) {
      isHit[i] = event.test(lowest + i);
    }
    return isHit;
  }

  private static Sheet.Histogram[] facesOfEachDie(Roll roll, Sheet sheet) {
    Map<Integer, Sheet.Histogram> bySides = new HashMap<>();
    return roll.dice().stream()
        .map(die -> bySides.computeIfAbsent(die.sides(), n -> sheet.histogram(facesOf(n), n)))
        .toArray(Sheet.Histogram[]::new);
  }
}
