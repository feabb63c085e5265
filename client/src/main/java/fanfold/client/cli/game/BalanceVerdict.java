package fanfold.client.cli.game;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.game.GameBalance;
import fanfold.client.analysis.game.GameBalance.Move;
import fanfold.client.analysis.game.GameBalance.Rung;
import fanfold.client.analysis.game.GameBalance.Seat;
import fanfold.client.analysis.game.GameBalance.Standing;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a game's balance comes to, in a designer's words. */
record BalanceVerdict(GameBalance balance) {
  // Thresholds for a seat's lead over par and for a random player's win share, as fractions of par.
  private static final double SLIGHT_EDGE = 0.04;
  private static final double LARGE_EDGE = 0.2;
  private static final double MUCH_SKILL = 0.3;
  private static final double SOME_SKILL = 0.75;

  private static final double MANY_DRAWS = 0.2;
  private static final double RUNAWAY_LEADER = 0.85;

  List<String> sentences() {
    return Stream.of(seats(), trend(), skill(), dominant(), useless(), draws(), leader())
        .filter(sentence -> !sentence.isEmpty())
        .toList();
  }

  /** The greatest lead over par that a seat's interval allows. */
  double possibleEdge() {
    return balance.seats().stream().mapToDouble(seat -> seat.share().high()).max().orElseThrow()
        - balance.par();
  }

  private String seats() {
    double par = balance.par();
    Comparator<Seat> byShare = Comparator.comparingDouble(seat -> seat.share().mean());
    Seat best = balance.seats().stream().max(byShare).orElseThrow();
    Seat worst = balance.seats().stream().min(byShare).orElseThrow();
    Seat named = best.edge() > 0 ? best : worst;
    if (named.edge() == 0) {
      double most = possibleEdge();
      return most < SLIGHT_EDGE * par
          ? "The seats are fair: none is more than %s points above par."
              .formatted(BalanceText.bound(most))
          : "No seat shows an edge, but these games could miss one of up to %s points."
              .formatted(BalanceText.bound(most));
    }
    double gap = Math.abs(named.share().mean() - par) / par;
    return "Seat %s has %s %s: it wins %s, where par is %s.%s"
        .formatted(
            named.seat(),
            gap < SLIGHT_EDGE ? "a slight" : gap < LARGE_EDGE ? "a clear" : "a large",
            named.edge() > 0 ? "edge" : "handicap",
            BalanceText.share(named.share()),
            BalanceText.par(balance),
            named.edge() > 0 && worst.edge() < 0 && balance.seats().size() > 2
                ? " Seat %s is worst off, at %s."
                    .formatted(worst.seat(), BalanceText.share(worst.share()))
                : "");
  }

  private String trend() {
    Rung last = balance.ladder().getLast();
    int seat =
        IntStream.range(0, last.changes().size())
            .boxed()
            .max(Comparator.comparingDouble(each -> last.changes().get(each).furthestFrom(0)))
            .orElseThrow();
    Estimate change = last.changes().get(seat);
    String step = "between " + last.player() + " and " + balance.player();
    return switch (balance.trend()) {
      case SETTLED ->
          "The seats' shares have settled: %s, none differs by more than %s points."
              .formatted(step, BalanceText.bound(change.furthestFrom(0)));
      case MOVING ->
          "The seats' shares still move with skill: %s, that of seat %s differs by %s points. A stronger --player may give another answer."
              .formatted(step, seat + 1, BalanceText.points(change));
      case UNKNOWN ->
          "It is open whether the seats' shares have settled: %s no difference shows, but one of up to %s points could. More --games will tell."
              .formatted(step, BalanceText.bound(change.furthestFrom(0)));
    };
  }

  private String skill() {
    Rung weakest = balance.ladder().getFirst();
    Rung last = balance.ladder().getLast();
    double par = balance.par();
    String ofLast = "%s wins %s".formatted(last.player(), BalanceText.share(last.winShare()));
    Rung strongest =
        balance.ladder().stream()
            .max(Comparator.comparingDouble(rung -> rung.winShare().low()))
            .orElseThrow();
    if (strongest.winShare().amongMany(balance.ladder().size()).low() > par) {
      return "These verdicts rest on weak play: among players like %s, %s wins %s. Ask again with a stronger --player."
          .formatted(balance.player(), strongest.player(), BalanceText.share(strongest.winShare()));
    }
    Estimate random = weakest.winShare();
    return "%s: among players like %s, %s wins %s, and %s."
        .formatted(
            random.high() >= par
                ? "No gain from skill shows"
                : random.mean() < MUCH_SKILL * par
                    ? "Skill counts for much"
                    : random.mean() < SOME_SKILL * par
                        ? "Skill and luck both count"
                        : "It is mostly luck",
            balance.player(),
            weakest.player(),
            BalanceText.share(random),
            ofLast);
  }

  private String dominant() {
    List<Move> moves = with(Standing.DOMINANT);
    return moves.isEmpty()
        ? balance.moves().isEmpty() ? "" : "No move was found to dominate."
        : moves.stream()
            .map(
                move ->
                    "%s is too strong: it is taken %s of the times that it is offered, and avoiding it costs %s points of win share."
                        .formatted(
                            move.move(),
                            Format.percent(move.taken().mean(), 0),
                            BalanceText.points(move.worth())))
            .collect(joining(" "));
  }

  private String useless() {
    List<Move> moves = with(Standing.NEVER_WORTH_TAKING);
    return moves.isEmpty()
        ? ""
        : moves.stream().map(Move::move).collect(joining(", ", "Never worth taking: ", "."));
  }

  private String draws() {
    return balance.draws().low() > MANY_DRAWS
        ? "Many games are drawn: " + BalanceText.share(balance.draws()) + "."
        : "";
  }

  private String leader() {
    Estimate wins = balance.leaderWins();
    return wins != null && wins.low() > RUNAWAY_LEADER
        ? "Comebacks are rare: the leader at half time wins " + BalanceText.share(wins) + "."
        : "";
  }

  private List<Move> with(Standing verdict) {
    return balance.moves().stream().filter(move -> move.verdict() == verdict).toList();
  }
}
