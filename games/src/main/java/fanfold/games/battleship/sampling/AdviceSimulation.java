package fanfold.games.battleship.sampling;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Moments;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.TrialCost;
import fanfold.core.Trials;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.layouts.LayoutFinder;
import fanfold.games.battleship.layouts.PartialLayout;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Estimates the chances in a game under way, where {@link ExactCounter} would take too long. A
 * trial is one weighted layout from an {@link ImportanceSampler}. The tally holds the moments of
 * the weight and, for each cell, of the weight of the layouts that cover it.
 */
public final class AdviceSimulation implements Simulation {
  public static final String NAME = "battleship-advice";
  public static final Parameter<String> SHOTS =
      Parameter.text("shots", "the shots so far, like E5 miss, F6 hit, F7 sunk destroyer", "");

  private static final String WEIGHT = "weight";
  private static final double QUICK_SECONDS = 0.05;

  /** Below this effective sample size (Kish's formula), even the standard errors are unreliable. */
  private static final int MIN_EFFECTIVE_SAMPLE_SIZE = 50;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return Rules.parametersAnd(SHOTS);
  }

  @Override
  public Map<String, String> example() {
    return Map.of(SHOTS.name(), "E5 miss, E3 hit, E4 sunk 2, G7 hit");
  }

  @Override
  public int blockSize(Settings settings) {
    return trialCost(Rules.of(settings)).blockSize(1 << 12);
  }

  @Override
  public Trials prepare(List<Settings> candidates, boolean paired) {
    return Trials.separately(candidates, AdviceTrials::new);
  }

  /**
   * The parameters of a batch that samples after these shots.
   *
   * @throws BadInput if the fleet cannot fit, or a shot cannot be true
   */
  public static Map<String, String> parametersFor(Rules rules, List<Shot> shots) {
    Positions positions = new Positions(rules);
    LayoutFinder.requireFit(positions);
    String text =
        LayoutFinder.requireConsistent(shots, positions).stream()
            .map(shot -> shot.describe(rules))
            .collect(Collectors.joining(", "));
    return rules.parametersWith(SHOTS, text);
  }

  /** The default number of layouts, which is smaller where they are slow to draw. */
  public static long defaultLayouts(Rules rules) {
    return trialCost(rules).defaultTrials(1_000_000);
  }

  /** As many layouts as a JVM that has just started draws in about half a second. */
  public static long quickLayouts(Rules rules) {
    return Math.clamp(trialCost(rules).trialsIn(QUICK_SECONDS) / 1_000, 5, 50) * 1_000L;
  }

  /** Whether enough of the layouts carry weight for {@link #chances}. */
  public static boolean isEnough(Tally tally) {
    double weight = tally.momentsOf(WEIGHT).sum().doubleValue();
    double squares = tally.momentsOf(WEIGHT).squares().doubleValue();
    return weight > 0 && weight * weight >= MIN_EFFECTIVE_SAMPLE_SIZE * squares;
  }

  /**
   * Reads a tally. Its counts are weighted, and scaled to the number of layouts drawn.
   *
   * @throws BadInput if too few of the layouts carry weight
   */
  public static Chances chances(Rules rules, List<Shot> shots, Tally tally) {
    double weight = tally.momentsOf(WEIGHT).sum().doubleValue();
    double squares = tally.momentsOf(WEIGHT).squares().doubleValue();
    if (!isEnough(tally)) {
      throw new BadInput(
          "the sample is too small: few of its layouts agree with the shots, or the fleet is very"
              + " tight; ask for more than "
              + tally.trials()
              + " layouts");
    }
    List<Double> chances = new ArrayList<>();
    List<Double> errors = new ArrayList<>();
    for (int cell = 0; cell < rules.board().cells(); cell++) {
      Moments covered = tally.momentsOf(rules.board().name(cell));
      double chance = covered.sum().doubleValue() / weight;
      double inside = covered.squares().doubleValue();
      // The delta method for a ratio: the sum of (weight * (covered - chance))^2.
      double spread = inside * (1 - chance) * (1 - chance) + (squares - inside) * chance * chance;
      chances.add(chance);
      errors.add(Math.sqrt(Math.max(0, spread)) / weight);
    }
    List<BigInteger> counts =
        chances.stream().map(p -> BigInteger.valueOf(Math.round(p * tally.trials()))).toList();
    BigInteger layouts = BigInteger.valueOf(tally.trials());
    return new Chances(rules, shots, false, layouts, Optional.of(counts), chances, errors);
  }

  private static TrialCost trialCost(Rules rules) {
    long ships = rules.fleet().ships();
    return new TrialCost(ships * (300 + ships * rules.board().cells() / 3));
  }

  private static final class AdviceTrials implements Trials {
    private final Rules rules;
    private final ImportanceSampler sampler;

    /** One sum for each cell, followed by the sum of all weights. */
    private final BigDecimal[] sums;

    private final BigDecimal[] squares;
    private long drawn;

    AdviceTrials(Settings settings) {
      rules = Rules.of(settings);
      Positions positions = new Positions(rules);
      List<Shot> shots =
          LayoutFinder.requireConsistent(ShotList.parse(settings.get(SHOTS), rules), positions);
      sampler = new ImportanceSampler(PartialLayout.after(shots, positions));
      sums = new BigDecimal[rules.board().cells() + 1];
      Arrays.fill(sums, BigDecimal.ZERO);
      squares = sums.clone();
    }

    @Override
    public void play(Block block) {
      Draws draws = block.draws();
      double[] blockSums = new double[sums.length];
      double[] blockSquares = new double[sums.length];
      for (int trial = 0; trial < block.trials(); trial++) {
        ImportanceSampler.Sample sample = sampler.sample(draws);
        for (int cell : sample.cells()) {
          blockSums[cell] += sample.weight();
          blockSquares[cell] += sample.weight() * sample.weight();
        }
        blockSums[sums.length - 1] += sample.weight();
        blockSquares[sums.length - 1] += sample.weight() * sample.weight();
      }
      // Rounding happens only within a block, so the total does not depend on the batches.
      for (int i = 0; i < sums.length; i++) {
        sums[i] = sums[i].add(new BigDecimal(blockSums[i], MathContext.DECIMAL64));
        squares[i] = squares[i].add(new BigDecimal(blockSquares[i], MathContext.DECIMAL64));
      }
      drawn += block.trials();
    }

    @Override
    public List<Tally> tallies() {
      Map<String, Moments> moments = new HashMap<>();
      for (int i = 0; i < sums.length; i++) {
        String name = i < rules.board().cells() ? rules.board().name(i) : WEIGHT;
        moments.put(name, new Moments(drawn, sums[i], squares[i]));
      }
      return List.of(new Tally(drawn, Map.of(), moments));
    }
  }
}
