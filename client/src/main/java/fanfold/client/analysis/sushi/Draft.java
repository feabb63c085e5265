package fanfold.client.analysis.sushi;

import fanfold.core.Tally;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Situation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** A cheat sheet in the making, which each step improves by its best few {@link Edit}s. */
final class Draft {
  private static final int EDITS_A_STEP = 4;

  /** The least gain in win share for which a sheet is changed. */
  private static final double WORTHWHILE = 0.0005;

  /**
   * The win share that a line must gain beyond {@link #WORTHWHILE} to be added. A line that is
   * worth less than this is dropped.
   */
  private static final double PRICE_OF_A_LINE = 0.0008;

  private static final double GAIN_OF_A_STARTING_LINE = 0.02;

  /**
   * Each step multiplies the {@link #gainsWhenAdded} by this, since they go stale as the sheet
   * changes.
   */
  private static final double FADING = 0.9;

  private final Rules rules;
  private final List<List<Entry>> dominance;
  private final List<Order> history = new ArrayList<>();

  /** What each line seemed to gain when it was added. */
  private final Map<Entry, Double> gainsWhenAdded = new HashMap<>();

  private int stepsToTeach;

  /** In the first so many steps, {@code regular} plays on after each choice that is measured. */
  Draft(Order start, Rules rules, int stepsToTeach) {
    this.rules = rules;
    this.stepsToTeach = stepsToTeach;
    dominance = rules.dominance();
    history.add(start);
    start.exceptions().forEach(line -> gainsWhenAdded.put(line, GAIN_OF_A_STARTING_LINE));
  }

  Order sheet() {
    return history.getLast();
  }

  boolean isTaught() {
    return stepsToTeach > 0;
  }

  /** Its last few sheets with at most so many lines, or else the present one. */
  List<Order> recent(int count, int lines) {
    List<Order> fitting =
        history.reversed().stream()
            .filter(each -> each.exceptions().size() <= lines)
            .distinct()
            .limit(count)
            .toList();
    return fitting.isEmpty() ? List.of(sheet()) : fitting;
  }

  void goOnFrom(Order sheet) {
    history.clear();
    history.add(sheet);
  }

  /**
   * Makes one step's edits. The sheet may exceed {@code room} by one line, and the next step then
   * drops the line that is worth least.
   */
  void improve(Tally tally, int room) {
    Order sheet = sheet();
    List<Edit> all = Edit.all(sheet, rules, tally);
    List<Entry> lines = sheet.exceptions();
    List<Edit> made = new ArrayList<>();
    all.stream()
        .filter(edit -> edit.drops(sheet) && lines.contains(edit.entry()))
        .filter(drop -> makesSense(Edit.apply(List.of(drop), sheet)))
        .min(Comparator.comparingDouble(this::worthOfLine))
        .filter(drop -> lines.size() > room || worthOfLine(drop) < PRICE_OF_A_LINE)
        .ifPresent(made::add);
    gainsWhenAdded.replaceAll((_, gain) -> gain * FADING);
    addBest(all, made, room + (made.isEmpty() ? 1 : 0) - lines.size());
    history.add(Edit.apply(made, sheet));
    stepsToTeach--;
  }

  /**
   * The mean of two biased estimates: the line's gain when it was added, and the loss from dropping
   * it now. The first is too high. The second is too low, because it changes one choice only, and
   * the line makes up for that at the next.
   */
  private double worthOfLine(Edit drop) {
    return (gainsWhenAdded.getOrDefault(drop.entry(), -drop.gain()) - drop.gain()) / 2;
  }

  /**
   * Adds the best edits that concern other cards than those made, with at most so many new lines.
   */
  private void addBest(List<Edit> all, List<Edit> made, int newLines) {
    Order sheet = sheet();
    Set<Entry> listed = Set.copyOf(sheet.entries());
    ToDoubleFunction<Edit> netGain =
        edit -> edit.gain() - (listed.contains(edit.entry()) ? 0 : PRICE_OF_A_LINE);
    List<Edit> bestFirst =
        all.stream()
            .filter(edit -> !edit.drops(sheet) && netGain.applyAsDouble(edit) >= WORTHWHILE)
            .sorted(Comparator.comparingDouble(netGain).reversed())
            .toList();
    int free = newLines;
    for (Edit edit : bestFirst) {
      boolean adds = !listed.contains(edit.entry());
      if (made.size() == EDITS_A_STEP
          || (adds && free <= 0)
          || made.stream().anyMatch(edit::overlaps)) {
        continue;
      }
      made.add(edit);
      if (!makesSense(Edit.apply(made, sheet))) {
        made.removeLast();
      } else if (adds) {
        free--;
        gainsWhenAdded.put(edit.entry(), edit.gain());
      }
    }
  }

  /**
   * Whether a reader would trust the sheet. A first line that takes many points must stay first, no
   * two lines for the same cards may have opposite conditions, and a card must rank above those
   * that it dominates.
   */
  private boolean makesSense(Order sheet) {
    List<Entry> entries = sheet.entries();
    return (takesPointsFirst(sheet) || !takesPointsFirst(sheet()))
        && entries.stream().noneMatch(entry -> entries.stream().anyMatch(entry::isOppositeOf))
        && dominance.stream()
            .filter(entries::containsAll)
            .allMatch(group -> entries.stream().filter(group::contains).toList().equals(group));
  }

  private static boolean takesPointsFirst(Order sheet) {
    return sheet.entries().getFirst().situation() instanceof Situation.Scores scores
        && !scores.late();
  }
}
