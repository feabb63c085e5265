package fanfold.client.analysis.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.study.Study;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchBudgetTest {
  private static final Match MATCH =
      new Match(RuleSet.named("fourteen").forPlayers(2), List.of(Strategy.Named.RANDOM));
  private static final Study STUDY = Study.of(SushiGo.NAME, 1);

  /** Plays the rounds here, and counts how often its caller has to wait. */
  private static final class CountingRounds implements Rounds {
    private final Catalog catalog = Catalog.installed();
    private int waits;

    @Override
    public List<Tally> play(Round round) {
      return playAll(List.of(round)).getFirst();
    }

    @Override
    public List<List<Tally>> playAll(List<Round> rounds) {
      waits++;
      return Batches.onThisThread(catalog).playAll(rounds);
    }
  }

  private final CountingRounds rounds = new CountingRounds();

  @ParameterizedTest
  @ValueSource(longs = {155_000_000, 10_000_000_000L})
  void aPlainSearchAndItsSheetWait12TimesFromTheUsualBudgetOn(long games) {
    OrderStudies studies = new OrderStudies(STUDY, rounds, false, _ -> {});

    assertThat(new SearchBudget(games, SearchBudget.Method.PLAIN).forecast(MATCH, studies).rounds())
        .isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource({"500, false, false", "6000, false, false", "6000, true, false", "6000, false, true"})
  void theForecastIsWhatIsPlayed(long games, boolean situational, boolean robust) {
    OrderStudies studies = new OrderStudies(STUDY, rounds, situational, _ -> {});
    SearchBudget budget =
        new SearchBudget(games, SearchBudget.Method.of(MATCH, situational, robust));

    Order order =
        robust
            ? new FictitiousPlay(MATCH, studies).run(budget.forOrder()).order()
            : OrderStudies.orderOf(
                studies.search("order", MATCH, budget.forOrder()).best(), MATCH.rules());
    CheatSheetBuilder.play(order, MATCH, studies, budget);

    assertThat(budget.forecast(MATCH, studies))
        .isEqualTo(new Forecast((double) studies.played(), rounds.waits));
  }
}
