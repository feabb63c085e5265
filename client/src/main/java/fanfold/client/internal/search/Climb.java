package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import fanfold.client.internal.search.SearchSpace.Leap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Hill climbing by several climbers side by side, with one wait a step. The first starts where
 * evolution ended. The others are detours, which look for a better local optimum: each starts with
 * one of the {@linkplain SearchSpace#leaps leaps} that lose least, and may not undo it. The worst
 * climbers stop early, and leave their trials to the rest.
 */
final class Climb<T> {
  private static final int MOST_DETOURS = 3;

  private final SearchSpace<?, T> space;
  private final CandidateEvaluator<T> evaluator;
  private final Schedule schedule;
  private final RandomGenerator random;

  Climb(
      SearchSpace<?, T> space,
      CandidateEvaluator<T> evaluator,
      Schedule schedule,
      RandomGenerator random) {
    this.space = space;
    this.evaluator = evaluator;
    this.schedule = schedule;
    this.random = random;
  }

  /** The highest climber after the last step. The listener hears who leads after each. */
  Climber<T> from(Climber<T> start, Consumer<T> listener) {
    List<Climber<T>> climbers = List.of(start);
    for (int step = 0; step < schedule.climb().steps(); step++) {
      int stepsLeft = schedule.climb().steps() - step;
      long trials = (schedule.climb().end() - evaluator.played()) / stepsLeft;
      int detours = step == 0 ? detoursFrom(start.position(), trials) : 0;
      climbers = step(climbers.stream().limit(stepsLeft).toList(), detours, trials);
      listener.accept(climbers.getFirst().position());
    }
    return climbers.getFirst();
  }

  /** There are only as many climbers as can each try all their moves in a step. */
  private int detoursFrom(T start, long trials) {
    int climbers = evaluator.plan().widthFor(trials) / (space.moves(start).size() + 1);
    return Math.clamp(climbers - 1L, 0, MOST_DETOURS);
  }

  /** Moves every climber, and starts so many new detours from the first. */
  private List<Climber<T>> step(List<Climber<T>> climbers, int detours, long trials) {
    int width = evaluator.plan().widthFor(trials) / (climbers.size() + detours);
    List<List<T>> choices =
        climbers.stream().map(each -> each.choices(space, width, random)).toList();
    List<Leap<T>> leaps = detours > 0 ? space.leaps(climbers.getFirst().position()) : List.of();
    Stream<T> candidates =
        Stream.concat(choices.stream().flatMap(List::stream), leaps.stream().map(Leap::candidate));
    Function<T, Scored<T>> scoreOf = score(candidates.distinct().toList(), trials);

    List<Climber<T>> next = new ArrayList<>();
    for (int i = 0; i < climbers.size(); i++) {
      next.add(climbers.get(i).after(choices.get(i).stream().map(scoreOf).toList()));
    }
    Surrogate<T> surrogate = next.getFirst().surrogate();
    leaps.stream()
        .map(
            leap ->
                new Climber<>(List.of(scoreOf.apply(leap.candidate())), leap.holds(), surrogate))
        .sorted(highestFirst())
        .limit(detours)
        .forEach(next::add);
    return next.stream().sorted(highestFirst()).toList();
  }

  private Function<T, Scored<T>> score(List<T> candidates, long trials) {
    long sample = evaluator.plan().sampleFor(trials, candidates.size());
    Map<T, Scored<T>> scores =
        evaluator.score("climb", candidates, sample).stream()
            .collect(toMap(Scored::candidate, each -> each));
    return candidate -> requireNonNull(scores.get(candidate));
  }

  private Comparator<Climber<T>> highestFirst() {
    return Comparator.comparingDouble(climber -> -climber.fitness());
  }
}
