package fanfold.client.analysis.sushi;

import fanfold.client.internal.text.Format;
import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Learns a cheat sheet against opponents that are too slow for evolution, by policy iteration: each
 * step measures every edit of a {@link Draft} at once, and makes the best few.
 *
 * <p>No single edit leads from collecting one dish to collecting another, so several drafts set out
 * in different directions. Whole games between the stages decide which go on.
 */
final class SheetLearner {
  /**
   * Some steps, and the games after them.
   *
   * @param room how many lines a sheet may have
   * @param finalists how many of each draft's last sheets play whole games
   * @param toEdit a share of the budget, as is {@code toChoose}
   */
  private record Stage(
      int drafts, int steps, int room, int finalists, double toEdit, double toChoose) {}

  private static final int LINES = ExceptionPruner.MOST_EXCEPTIONS;
  private static final List<Stage> STAGES =
      List.of(
          new Stage(6, 14, LINES + 2, 2, 0.30, 0.04),
          new Stage(2, 12, LINES, 3, 0.20, 0.04),
          new Stage(1, 14, LINES, 5, 0.19, 0.05));
  private static final double TO_PRUNE = 0.16;
  private static final double TO_MEASURE = 0.02;
  private static final int MOST_FAVOURITES = 3;
  private static final int STEPS_TO_TEACH = 7;
  private static final List<Situation> PAYS_WELL =
      List.of(new Situation.Scores(4, false), new Situation.Scores(8, false));

  /** How many times it waits for results: in the stages, and then to prune and to measure. */
  static final int WAITS = STAGES.stream().mapToInt(stage -> stage.steps + 1).sum() + 3;

  private final OrderStudies studies;
  private final Match match;
  private final Rules rules;

  SheetLearner(OrderStudies studies, Match match) {
    this.studies = studies;
    this.match = match;
    rules = match.rules();
  }

  /** Plays no more games than the budget. */
  BestOrder learn(long budget) {
    List<Draft> drafts = starts();
    for (Stage stage : STAGES) {
      drafts = drafts.subList(0, stage.drafts);
      studies.announce("trying every edit of " + Format.count(drafts.size(), "sheet"));
      long turns = (long) (budget * stage.toEdit) / stage.steps / stage.drafts;
      for (int step = 0; step < stage.steps && turns > 0; step++) {
        List<Tally> tallies = studies.measureEdits(match, drafts, turns);
        for (int i = 0; i < drafts.size(); i++) {
          drafts.get(i).improve(tallies.get(i), stage.room);
        }
      }
      drafts = bestFirst(drafts, stage, (long) (budget * stage.toChoose));
    }
    studies.announce("checking each line of the sheet");
    Order sheet =
        ExceptionPruner.prune(
            drafts.getFirst().sheet(), studies, match, (long) (budget * TO_PRUNE));
    return BestOrder.measure(sheet, match, studies, (long) (budget * TO_MEASURE));
  }

  /**
   * The first drafts: one for collecting each dish that rewards more cards, and neutral ones for
   * the rest. In every other neutral draft, {@code regular} plays the first steps' play-outs.
   */
  private List<Draft> starts() {
    List<Draft> drafts = new ArrayList<>();
    rules.entries().stream()
        .filter(
            entry -> entry.situation() instanceof Situation.Plentiful && !entry.dish().isDessert())
        .filter(entry -> entry.dish() != Dish.MISO_SOUP)
        .limit(MOST_FAVOURITES)
        .forEach(plentiful -> drafts.add(new Draft(collecting(plentiful), rules, 0)));
    for (int other = 0; drafts.size() < STAGES.getFirst().drafts; other++) {
      drafts.add(new Draft(startingWith(List.of()), rules, other % 2 == 0 ? STEPS_TO_TEACH : 0));
    }
    return drafts;
  }

  private Order collecting(Entry plentiful) {
    Stream<Entry> own =
        rules.entries().stream().filter(entry -> entry.cards().equals(plentiful.cards()));
    return startingWith(
        own.filter(entry -> entry.isPlain() || entry.situation() == Situation.OfDish.HAS_SOME)
            .toList()
            .reversed());
  }

  /**
   * A first sheet that favours these entries. It must already complete its sets, or the first card
   * of a set would never seem worth taking.
   */
  private Order startingWith(List<Entry> favourites) {
    return Order.of(
        Stream.of(
                rules.entries().reversed().stream()
                    .filter(entry -> PAYS_WELL.contains(entry.situation())),
                favourites.stream(),
                rules.dominance().stream().flatMap(List::stream).filter(Entry::isPlain),
                rules.plainEntries().stream())
            .flatMap(entries -> entries)
            .distinct()
            .toList());
  }

  /** Has each draft go on from the best of its last sheets, and sorts the drafts by those. */
  private List<Draft> bestFirst(List<Draft> drafts, Stage stage, long games) {
    List<Order> sheets =
        drafts.stream()
            .flatMap(draft -> draft.recent(stage.finalists, stage.room).stream())
            .distinct()
            .toList();
    if (games < sheets.size()) {
      return drafts;
    }
    List<Tally> tallies = studies.compare(match, sheets, games / sheets.size());
    Comparator<Order> byWins =
        Comparator.comparingDouble(
            sheet -> OrderResult.WIN_SHARE.value(tallies.get(sheets.indexOf(sheet))));
    drafts.forEach(
        draft ->
            draft.goOnFrom(Collections.max(draft.recent(stage.finalists, stage.room), byWins)));
    return drafts.stream().sorted(Comparator.comparing(Draft::sheet, byWins.reversed())).toList();
  }
}
