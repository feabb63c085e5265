package fanfold.core.internal.play;

import static fanfold.core.internal.play.GameTrial.each;

import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Sheet;
import fanfold.core.internal.play.BalancePlan.Figure;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.ArrayList;
import java.util.List;

/** Plays one deal of a {@link BalancePlan}: the main game, and any others that are due on it. */
final class BalanceTrial<M> implements Model.Trial {
  /** A seat that avoids a move may stall a game. It is cut at this many times its usual length. */
  private static final int MOST_STALLING = 20;

  private final Variant<M> variant;
  private final Sheet sheet;
  private final int seats;
  private final long worthEvery;
  private final GameTrial<M> main;
  private final MoveKinds<M> moveKinds;
  private final Sheet.Total margin;
  private final Sheet.Total leader;
  private final List<Kind> kinds;
  private final List<Rung> ladder;
  private final GameLoop loop = new GameLoop();

  BalanceTrial(Variant<M> variant, BalancePlan plan, Sheet sheet) {
    this.variant = variant;
    this.sheet = sheet;
    seats = variant.players();
    worthEvery = plan.worthEvery();
    main = new GameTrial<>(variant, sheet);
    moveKinds = new MoveKinds<>(variant.game(), plan.kinds());
    margin = sheet.number(BalancePlan.MARGIN);
    leader = sheet.share(BalancePlan.LEADER);
    kinds = each(plan.kinds().size(), Kind::new);
    ladder = each(plan.ladder().size(), index -> new Rung(index, plan.ladder().get(index)));
  }

  @Override
  public void play(Draws draws) {
    long seed = draws.nextLong();
    GameRecord<M> game = new GameRecord<>(main.players(), moveKinds, seats);
    Standings result = main.play(seed, game);
    margin.add(result.margin());
    List<GameRecord.Step> steps = game.steps();
    int atHalfTime = steps.isEmpty() ? GameRecord.NOBODY : steps.get(steps.size() / 2).leader();
    if (atHalfTime != GameRecord.NOBODY) {
      leader.add(result.share(atHalfTime));
    }
    steps.forEach(this::count);
    if (isDue(worthEvery, 0)) {
      kinds.forEach(kind -> kind.measureWorth(seed, game, result));
    }
    ladder.forEach(rung -> rung.play(seed, result));
  }

  private void count(GameRecord.Step step) {
    for (long rest = step.offered() & ((1L << kinds.size()) - 1); rest != 0; rest &= rest - 1) {
      Kind kind = kinds.get(Long.numberOfTrailingZeros(rest));
      kind.offered.add(1);
      kind.byChance.add(1.0 / step.choices());
      (kind.index == step.kind() ? kind.taken : kind.passed).add(1);
    }
  }

  /**
   * Whether this trial plays an extra game that is due once in {@code every} trials. The offset
   * spreads different extra games over different trials.
   */
  private boolean isDue(long every, int offset) {
    return sheet.trial() % every == (every / 2 + offset) % every;
  }

  /** The seat that plays differently in an extra game. The seats take turns. */
  private int oddSeat(long every) {
    return (int) (sheet.trial() / every % seats);
  }

  /** A game that reaches the limit is scored as it stands. */
  private Standings playAgain(long seed, Player<M> everyone, int mostMoves) {
    State<M> state = loop.start(variant, seed);
    loop.play(state, everyone, mostMoves);
    return Standings.of(state);
  }

  private final class Kind {
    private final int index;
    private final Sheet.Total taken;
    private final Sheet.Total passed;
    private final Sheet.Total offered;
    private final Sheet.Total byChance;
    private final Sheet.Total worth;

    Kind(int index) {
      this.index = index;
      taken = sheet.number(Figure.TAKEN.of(index));
      passed = sheet.number(Figure.PASSED.of(index));
      offered = sheet.number(Figure.OFFERED.of(index));
      byChance = sheet.number(Figure.BY_CHANCE.of(index));
      worth = sheet.number(Figure.WORTH.of(index));
    }

    /** A seat that never chose the kind would have played the same game without it. */
    void measureWorth(long seed, GameRecord<M> game, Standings result) {
      int seat = oddSeat(worthEvery);
      int mostMoves = MOST_STALLING * (game.steps().size() + 10);
      Standings without =
          game.firstChoiceOf(seat, index) < 0
              ? result
              : playAgain(seed, game.avoiding(seat, index), mostMoves);
      worth.add(result.share(seat) - without.share(seat));
    }
  }

  private final class Rung {
    private final int index;
    private final BalancePlan.Rung plan;
    private final List<Player<M>> players;
    private final Sheet.Total challenge;
    private final List<Sheet.Total> shares;
    private final List<Sheet.Total> changes;

    Rung(int index, BalancePlan.Rung plan) {
      this.index = index;
      this.plan = plan;
      players = variant.seat(plan.player());
      challenge = sheet.share(Figure.CHALLENGE.of(index));
      shares = each(seats, seat -> sheet.share(Figure.SHARE.of(index, seat)));
      changes = each(seats, seat -> sheet.number(Figure.CHANGE.of(index, seat)));
    }

    void play(long seed, Standings result) {
      if (isDue(plan.amongItselfEvery(), 2 * index + 1)) {
        Standings own = playAgain(seed, Players.bySeat(players), GameLoop.MOST_MOVES);
        for (int seat = 0; seat < seats; seat++) {
          shares.get(seat).add(own.share(seat));
          changes.get(seat).add(result.share(seat) - own.share(seat));
        }
      }
      if (isDue(plan.challengeEvery(), 2 * index + 2)) {
        int odd = oddSeat(plan.challengeEvery());
        List<Player<M>> table = new ArrayList<>(each(seats, seat -> main.players()));
        table.set(odd, players.get(odd));
        challenge.add(playAgain(seed, Players.bySeat(table), GameLoop.MOST_MOVES).share(odd));
      }
    }
  }
}
