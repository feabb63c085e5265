package fanfold.client.analysis.sushi;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import fanfold.games.sushigo.SushiGoPick;
import fanfold.games.sushigo.referee.PickTrials;
import fanfold.games.sushigo.referee.VisiblePosition;
import fanfold.games.sushigo.rules.Card;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The picks of one position, best first, by the lead that each has when the round ends. */
public record PickRanking(List<Pick> bestFirst) {
  /**
   * How one pick did.
   *
   * @param lead over the average rival when the round ends, in points
   */
  public record Pick(String card, int pointsNow, Estimate lead) {}

  /** Plays the round out so many times after each pick. */
  public static PickRanking play(
      VisiblePosition position, Rounds rounds, long seed, long playouts) {
    List<Card> cards = position.picks();
    List<Tally> tallies =
        rounds.play(
            Round.of(SushiGoPick.NAME, SushiGoPick.parametersOf(position), seed, "advise", playouts)
                .withCandidates(cards.stream().map(SushiGoPick::candidateOf).toList(), false));
    return new PickRanking(
        IntStream.range(0, cards.size())
            .mapToObj(i -> pick(position, cards.get(i), tallies.get(i)))
            .sorted(Comparator.comparingDouble(pick -> -pick.lead().mean()))
            .toList());
  }

  /** The best pick, and those whose intervals reach its own. */
  public List<String> tooCloseToCall() {
    double least = bestFirst.getFirst().lead().low();
    return bestFirst.stream().filter(pick -> pick.lead().high() >= least).map(Pick::card).toList();
  }

  private static Pick pick(VisiblePosition position, Card card, Tally tally) {
    Estimate overAll = Estimate.ofMean(tally.momentsOf(PickTrials.LEAD));
    int rivals = position.rules().players() - 1;
    return new Pick(card.toString(), position.pointsNow(card), overAll.times(1.0 / rivals));
  }
}
