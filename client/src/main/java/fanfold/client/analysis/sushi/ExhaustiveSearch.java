package fanfold.client.analysis.sushi;

import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.WideRound;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.games.sushigo.GameCost;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.SushiGoScreening;
import fanfold.games.sushigo.exhaustive.AllOrders;
import fanfold.games.sushigo.exhaustive.Screening;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.ResultCounter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;

/**
 * Proves how near an order is to the best of all. A good order gives a lower bound on the best win
 * share, every order is screened against that, and the survivors race on paired deals.
 *
 * <p>The conclusion is wrong only if the bound is, or the truly best order drops out. No other
 * order needs protecting, so the risks need no correction for the number of orders.
 */
public final class ExhaustiveSearch {
  private static final double RISK_OF_BOUND = 0.0005;
  private static final double RISK_OF_SCREENING = 0.001;
  private static final double RISK_OF_RACE = 0.0005;
  public static final double CONFIDENCE = 1 - RISK_OF_BOUND - RISK_OF_SCREENING - RISK_OF_RACE;

  private static final long GAMES_FOR_THE_BOUND = 1 << 24;
  private static final List<Long> RACE_HEATS =
      List.of(1L << 18, 1L << 20, 1L << 22, 1L << 24, 1L << 26);
  private static final double WANTED_MARGIN = 0.0005;
  private static final int RUNNERS_UP = 5;

  private static final long MOST_ORDERS = 10_000_000_000L;
  private static final int USUAL_GAMES_AN_ORDER = 50;
  private static final double USUAL_GAMES_OF_THE_RACE = 2e8;

  /** One step, with the games that each order played in it. */
  public record Stage(String name, long games, long orders, long removed) {}

  /**
   * What the race found.
   *
   * @param margin by how much another order may be better
   * @param runnersUp each with its difference from the best
   */
  public record Outcome(
      Order order,
      OrderResult best,
      double bound,
      double margin,
      List<OrderResult> runnersUp,
      List<Stage> stages,
      long ordersRaced) {
    public long games() {
      return GAMES_FOR_THE_BOUND
          + stages.stream().mapToLong(stage -> stage.games * stage.orders).sum();
    }
  }

  private record Entrant(Order order, Tally tally) {
    Moments lead() {
      return tally.momentsOf(Tally.difference(ResultCounter.WIN_SHARE));
    }
  }

  private final Match match;
  private final Rounds rounds;
  private final long seed;
  private final List<Stage> stages = new ArrayList<>();

  public ExhaustiveSearch(Match match, Rounds rounds, long seed) {
    this.match = match;
    this.rounds = rounds;
    this.seed = seed;
  }

  /** Refuses a search that cannot be done. */
  public static void requireFeasible(Match match, boolean situational) {
    Rules rules = match.rules();
    BigInteger orders = AllOrders.count(rules, rules.rankedEntries(situational));
    if (orders.compareTo(BigInteger.valueOf(MOST_ORDERS)) > 0
        || situational
        || !match.suitsKernel()) {
      double usd =
          orders.doubleValue()
              * secondsPerOrder(match, situational)
              * Prices.LIST.usdPerSecond(FunctionSettings.USUAL);
      throw new BadInput(
          String.format(
              Locale.ROOT,
              "there are %s orders, which would cost at least $%s on Lambda at list price; --exhaustive takes up to %s, with no situations, and only rules and opponents that the kernel plays",
              orders.bitLength() < 50
                  ? Format.count(orders.longValue())
                  : String.format(Locale.ROOT, "%.2e", orders.doubleValue()),
              String.format(Locale.ROOT, usd < 1e9 ? "%,.2f" : "%.1e", usd),
              Format.count(MOST_ORDERS)));
    }
  }

  /** The forecast of a run in which this follows the search for a good order. */
  public static Forecast forecastAfter(Forecast search, Match match) {
    double orders = (double) new AllOrders(match.rules()).size();
    return search.followedBy(
        new Forecast.Stage(
            orders + USUAL_GAMES_OF_THE_RACE,
            orders * secondsPerOrder(match, false)
                + USUAL_GAMES_OF_THE_RACE * GameCost.of(match, false).seconds()),
        RACE_HEATS.size() + 1);
  }

  /** Races all orders, starting from a good one. */
  public Outcome run(Order good, Consumer<String> doing) {
    AllOrders all = new AllOrders(match.rules());
    Moments share =
        rounds
            .play(round("bound", good, GAMES_FOR_THE_BOUND))
            .getFirst()
            .momentsOf(ResultCounter.WIN_SHARE);
    double bound = share.mean() - marginOf(share, RISK_OF_BOUND);
    doing.accept("screening " + Format.count(all.size(), "order"));
    Tally screened =
        rounds
            .play(
                Round.of(
                    SushiGoScreening.NAME,
                    SushiGoScreening.parametersOf(match, bound, RISK_OF_SCREENING),
                    seed,
                    "screen",
                    all.size()))
            .getFirst();
    List<Long> entered = screened.countsOf(Screening.ENTERED);
    for (int heat = 0; heat + 1 < entered.size(); heat++) {
      stages.add(
          new Stage(
              "screening",
              Screening.heats().get(heat),
              entered.get(heat),
              entered.get(heat) - entered.get(heat + 1)));
    }
    doing.accept("racing the survivors");
    return race(good, Screening.survivorsIn(screened, all), bound, all.size());
  }

  /** Each heat drops the orders that are surely worse than the previous heat's leader. */
  private Outcome race(Order good, List<Order> survivors, double bound, long orders) {
    double risk = RISK_OF_RACE / RACE_HEATS.size();
    Order leader = good;
    List<Order> field = Stream.concat(Stream.of(good), survivors.stream()).distinct().toList();
    List<Order> shown = List.of();
    for (long games : RACE_HEATS) {
      // The runners-up play on to be measured, even once they are out.
      List<Order> rivals =
          Stream.concat(field.stream(), shown.stream())
              .filter(Predicate.isEqual(leader).negate())
              .distinct()
              .toList();
      List<Entrant> played = play(leader, rivals, games);
      List<Entrant> ranked =
          played.stream()
              .skip(1)
              .sorted(Comparator.comparingDouble(each -> -each.lead().mean()))
              .toList();
      Set<Order> running = Set.copyOf(field);
      List<Entrant> left =
          ranked.stream()
              .filter(
                  each ->
                      running.contains(each.order)
                          && each.lead().mean() + marginOf(each.lead(), risk) >= 0)
              .toList();
      stages.add(new Stage("race", games, field.size(), field.size() - 1L - left.size()));
      double margin =
          left.stream()
              .mapToDouble(each -> each.lead().mean() + marginOf(each.lead(), risk))
              .max()
              .orElse(0);
      boolean overtaken = !left.isEmpty() && left.getFirst().lead().mean() > 0;
      if ((margin <= WANTED_MARGIN && !overtaken) || games == RACE_HEATS.getLast()) {
        return new Outcome(
            leader,
            OrderResult.of(leader, played.getFirst().tally),
            bound,
            margin,
            ranked.stream()
                .limit(RUNNERS_UP)
                .map(each -> OrderResult.of(each.order, each.tally))
                .toList(),
            List.copyOf(stages),
            orders);
      }
      field = Stream.concat(Stream.of(leader), left.stream().map(Entrant::order)).toList();
      shown = ranked.stream().limit(RUNNERS_UP).map(Entrant::order).toList();
      leader = overtaken ? left.getFirst().order : leader;
    }
    throw new AssertionError("the last heat ends the race");
  }

  /** The leader comes first. */
  private List<Entrant> play(Order leader, List<Order> rivals, long games) {
    Iterator<Tally> tallies =
        WideRound.paired(
                round("race-" + games, leader, games),
                SushiGo.candidateOf(leader),
                rivals.stream().map(SushiGo::candidateOf).toList(),
                Round.MAX_CANDIDATES - 1)
            .play(rounds::playAll)
            .iterator();
    return Stream.concat(Stream.of(leader), rivals.stream())
        .map(order -> new Entrant(order, tallies.next()))
        .toList();
  }

  private Round round(String phase, Order order, long games) {
    return new OrderStudies.Table(match, List.of(order), games).round(seed, phase);
  }

  private static double secondsPerOrder(Match match, boolean situational) {
    return USUAL_GAMES_AN_ORDER * GameCost.of(match, situational).seconds();
  }

  /** How far the mean may be off in one direction. The samples are large enough to be normal. */
  private static double marginOf(Moments sample, double risk) {
    return NormalDistribution.of(0, 1).inverseSurvivalProbability(risk)
        * sample.deviation()
        / Math.sqrt((double) sample.count());
  }
}
