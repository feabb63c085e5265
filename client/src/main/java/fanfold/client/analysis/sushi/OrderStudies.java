package fanfold.client.analysis.sushi;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.client.study.Study;
import fanfold.core.Objective;
import fanfold.core.Ranking;
import fanfold.core.Tally;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.SushiGoEdits;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Plays the searches and comparisons of one run, each on deals of its own, and counts the games.
 */
public final class OrderStudies {
  /** Some orders that play the same deals of one match. */
  record Table(Match match, List<Order> orders, long gamesEach) {
    long games() {
      return orders.size() * gamesEach;
    }

    /** Several orders are paired with the first. */
    Round round(long seed, String phase) {
      return Round.of(SushiGo.NAME, SushiGo.parametersOf(match), seed, phase, gamesEach)
          .withCandidates(orders.stream().map(SushiGo::candidateOf).toList(), orders.size() > 1);
    }
  }

  private final Study study;
  private final Rounds rounds;
  private final boolean situational;
  private final Consumer<String> stages;
  private long played;
  private int comparisons;
  private int edits;

  /**
   * The study is one of {@link SushiGo}, and gives the seed and the size of the population.
   *
   * @param stages hears what is being played, in a few words
   */
  public OrderStudies(Study study, Rounds rounds, boolean situational, Consumer<String> stages) {
    this.study = study;
    this.rounds = rounds;
    this.situational = situational;
    this.stages = stages;
  }

  /** A study whose candidates are these strategies, all in one match. */
  public static Study comparing(Study study, Match match, List<Strategy> players) {
    return study
        .with(SushiGo.parametersOf(match, players))
        .candidates(players.stream().map(SushiGo::candidateOf).toList());
  }

  public static Order orderOf(Result result, Rules rules) {
    return Order.parse(String.join(",", entriesOf(result)), rules);
  }

  /** The entries of a search's candidate, best first. */
  public static List<String> entriesOf(Result result) {
    return List.of(requireNonNull(result.candidate().get(SushiGo.ORDER.name())).split(",", -1));
  }

  public long played() {
    return played;
  }

  /** Searches for the order that wins most in a match, as the run's main task. */
  public SearchResult search(Match match, long games) {
    played += games;
    return searchOf(match).search(games);
  }

  /** Measures every edit of each draft, side by side. Each of the turns counts as a game. */
  List<Tally> measureEdits(Match match, List<Draft> drafts, long turnsEach) {
    List<Round> all = new ArrayList<>();
    for (Draft draft : drafts) {
      played += turnsEach;
      Map<String, String> parameters =
          SushiGoEdits.parametersOf(match, draft.sheet(), draft.isTaught());
      all.add(Round.of(SushiGoEdits.NAME, parameters, study.seed(), "edit-" + ++edits, turnsEach));
    }
    return rounds.playAll(all).stream().map(List::getFirst).toList();
  }

  /**
   * Like {@link #search(Match, long)}, as one of several searches that each have their own phase.
   */
  SearchResult search(String phase, Match match, long games) {
    played += games;
    return searchOf(match).phase(phase).search(rounds, games);
  }

  void announce(String stage) {
    stages.accept(stage);
  }

  /** The orders' tallies on the same deals, each after the first with its difference from that. */
  List<Tally> compare(Match match, List<Order> orders, long gamesEach) {
    return compareAll(List.of(new Table(match, orders, gamesEach))).getFirst();
  }

  /** The same for several tables, which are played side by side. */
  List<List<Tally>> compareAll(List<Table> tables) {
    List<Round> all = new ArrayList<>();
    for (Table table : tables) {
      played += table.games();
      all.add(table.round(study.seed(), "compare-" + ++comparisons));
    }
    return rounds.playAll(all);
  }

  int waitsToSearch(Match match, long games) {
    return searchOf(match).forecastSearch(games).rounds();
  }

  /** An order with the entries that a search ranks. */
  Order anyOrder(Match match) {
    return Order.of(match.rules().rankedEntries(situational));
  }

  private Study searchOf(Match match) {

    Ranking cards = SushiGo.ranking(match.rules(), anyOrder(match).entries());
    return study
        .with(SushiGo.parametersOf(match))
        .searching(new Objective.Order(ResultCounter.WIN_SHARE, Objective.Aim.HIGHEST, cards));
  }
}
