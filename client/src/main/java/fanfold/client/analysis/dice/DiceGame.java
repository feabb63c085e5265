package fanfold.client.analysis.dice;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Estimate;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.games.dice.Condition;
import fanfold.games.dice.Dice;
import fanfold.games.dice.Question;
import fanfold.games.dice.Roll;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game that repeats one roll, and the statistics of such games. */
public record DiceGame(Roll roll, int rolls) {
  private static final String PHASE = "dice";
  private static final long DEFAULT_GAMES = 1_000_000;
  private static final long MAX_DICE_BY_DEFAULT = 200_000_000;

  /** The default number of games to simulate, which is smaller where a game has many dice. */
  public long defaultGames() {
    return Math.min(DEFAULT_GAMES, MAX_DICE_BY_DEFAULT / rolls / roll.dice().size());
  }

  /** Plays one game. Returns the distribution of its sums, then one for each kind of die. */
  public List<Distribution> playOnce(Rounds rounds, long seed) {
    Tally game = rounds.play(Round.of(Dice.NAME, parameters(), seed, PHASE, 1)).getFirst();
    List<Double> sums = roll.chances().stream().map(each -> rolls * each.doubleValue()).toList();
    List<Distribution> distributions = new ArrayList<>();
    distributions.add(new Distribution("sum", roll.lowest(), sums, game.countsOf(Dice.SUMS)));
    roll.dice().stream()
        .collect(Collectors.groupingBy(Roll.Die::sides, TreeMap::new, Collectors.counting()))
        .forEach(
            (sides, dice) ->
                distributions.add(
                    new Distribution(
                        "face of a d" + sides,
                        1,
                        Collections.nCopies(sides, (double) rolls * dice / sides),
                        game.countsOf(Dice.facesOf(sides)))));
    return distributions;
  }

  /** Answers a question about an event exactly, and again by simulating this many games. */
  public OddsResult odds(Condition event, Question question, Rounds rounds, long seed, long games) {
    Map<String, String> parameters = new HashMap<>(parameters());
    parameters.put(Dice.EVENT.name(), event.toString());
    switch (question) {
      case Question.Times(Condition count) -> parameters.put(Dice.TIMES.name(), count.toString());
      case Question.Drought(int length) ->
          parameters.put(Dice.DROUGHT.name(), Integer.toString(length));
    }
    Tally tally = rounds.play(Round.of(Dice.NAME, parameters, seed, PHASE, games)).getFirst();
    Moments successes = tally.momentsOf(Dice.HAPPENED);
    List<Question> questions = rolls == 1 ? List.of(question) : withRelated(question);
    return new OddsResult(
        roll.chanceOf(event),
        questions.stream().map(each -> Odds.of(each, each.chance(roll, event, rolls))).toList(),
        successes.count(),
        successes.sum().longValueExact(),
        Estimate.ofShare(successes));
  }

  /** The chances that the event comes up 0 times, once and so on. One below 1e-323 becomes 0. */
  public List<Double> distribution(Condition event) {
    return Question.chancesOfHits(rolls, roll.chanceOf(event), roll.chanceOf(event.negate()))
        .stream()
        .map(BigDecimal::doubleValue)
        .toList();
  }

  private Map<String, String> parameters() {
    return Map.of(Dice.ROLL.name(), roll.text(), Dice.ROLLS.name(), Integer.toString(rolls));
  }

  /**
   * The question, then its "exactly", "at most" and "at least" forms, which are easily confused.
   */
  private static List<Question> withRelated(Question question) {
    if (!(question instanceof Question.Times(Condition count)) || count.spans().size() > 1) {
      return List.of(question);
    }
    Condition.Span span = count.spans().getFirst();
    int bound = count.equals(Condition.atLeast(span.low())) ? span.low() : span.high();
    return Stream.of(
            count, Condition.exactly(bound), Condition.atMost(bound), Condition.atLeast(bound))
        .distinct()
        .<Question>map(Question.Times::new)
        .toList();
  }
}
