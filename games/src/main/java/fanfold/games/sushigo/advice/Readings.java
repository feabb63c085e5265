package fanfold.games.sushigo.advice;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a typed position may mean.
 *
 * @param likeliest has the fewest discards that the tables allow
 * @param guesses what that takes for granted, in sentences
 * @param others each differs from it in one respect, as far as the tables allow
 */
public record Readings(VisiblePosition likeliest, List<String> guesses, List<Other> others) {
  /** Something that a person can say, and has not. */
  public enum Doubt {
    EARLIER_DESSERTS,
    PRIZES
  }

  /** Another reading, and what would have to be said to rule it out. */
  public record Other(VisiblePosition position, Set<Doubt> doubts) {}

  public static Readings of(TypedPosition typed) {
    Map<Integer, History> likeliest = new TreeMap<>();
    Map<Integer, History> furthest = new TreeMap<>();
    for (int seat = 0; seat < typed.rules().players(); seat++) {
      if (typed.tables().get(seat).isPresent()) {
        likeliest.put(seat, History.likely(typed, seat).getFirst());
        furthest.put(seat, History.likely(typed, seat).getLast());
      }
    }
    List<List<Integer>> prizes = prizesOf(typed, likeliest, false);
    List<Other> others = new ArrayList<>();
    List<String> guesses = new ArrayList<>();
    likeliest.forEach(
        (seat, history) -> {
          Set<Doubt> doubts = doubtsBetween(history, requireNonNull(furthest.get(seat)));
          guesses.addAll(guessesOf(typed, seat, history, doubts, prizes.get(seat)));
          if (!doubts.isEmpty()) {
            Map<Integer, History> changed = new TreeMap<>(likeliest);
            changed.put(seat, furthest.get(seat));
            others.add(
                new Other(
                    new Reading(typed, changed, prizesOf(typed, changed, false), false).position(),
                    doubts));
          }
        });
    if (typed.prizes().isEmpty() && prizes.stream().anyMatch(own -> !own.isEmpty())) {
      // Other seats may have been first, and the scores may hold the prizes already.
      boolean hasScores = typed.scores().stream().anyMatch(score -> score != 0);
      Stream.of(
              new Reading(typed, likeliest, prizesOf(typed, likeliest, true), false),
              new Reading(typed, likeliest, prizes, hasScores))
          .forEach(reading -> others.add(new Other(reading.position(), Set.of(Doubt.PRIZES))));
    }
    VisiblePosition position = new Reading(typed, likeliest, prizes, false).position();
    others.removeIf(other -> other.position().equals(position));
    return new Readings(position, List.copyOf(guesses), List.copyOf(others));
  }

  private static Set<Doubt> doubtsBetween(History one, History other) {
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    if (one.kept() != other.kept()) {
      doubts.add(Doubt.EARLIER_DESSERTS);
    }
    if (one.claims() != other.claims()) {
      doubts.add(Doubt.PRIZES);
    }
    return doubts;
  }

  /**
   * Prizes that are not stated go to the seats that have claimed any, in passing order or its
   * reverse.
   */
  private static List<List<Integer>> prizesOf(
      TypedPosition typed, Map<Integer, History> histories, boolean backwards) {
    if (typed.prizes().isPresent()) {
      return typed.prizes().orElseThrow();
    }
    List<List<Integer>> prizes =
        Stream.<List<Integer>>generate(ArrayList::new).limit(typed.rules().players()).toList();
    List<Integer> seats = List.copyOf(histories.keySet());
    int gone = 0;
    for (int seat : backwards ? seats.reversed() : seats) {
      for (int claim = 0; claim < requireNonNull(histories.get(seat)).claims(); claim++) {
        prizes.get(seat).add(typed.rules().uramaki().orElseThrow().prizeAfter(gone++));
      }
    }
    return prizes;
  }

  private static List<String> guessesOf(
      TypedPosition typed, int seat, History history, Set<Doubt> doubts, List<Integer> prizes) {
    String table = PositionCheck.whose(seat) + " table";
    List<String> guesses = new ArrayList<>();
    if (doubts.contains(Doubt.EARLIER_DESSERTS)) {
      guesses.add(
          "%s has %s of earlier rounds"
              .formatted(table, PositionCheck.count(history.kept(), "dessert")));
    }
    if (history.discards() > 0) {
      guesses.add(
          "%s has lost %s to discards"
              .formatted(table, PositionCheck.count(history.discards(), "card")));
    }
    if (typed.prizes().isEmpty() && (history.claims() > 0 || doubts.contains(Doubt.PRIZES))) {
      guesses.add(
          "%s has claimed %s points with uramaki in this round"
              .formatted(table, prizes.stream().mapToInt(Integer::intValue).sum()));
    }
    return guesses;
  }
}
