package fanfold.client.internal.search;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * One path of a {@link Climb}.
 *
 * @param ranked what it tried in its last step, best first. It stands on the first.
 * @param allowed where it may go
 * @param surrogate what it has learnt about its own surroundings
 */
record Climber<T>(List<Scored<T>> ranked, Predicate<T> allowed, Surrogate<T> surrogate) {
  /** One candidate in this many is proposed by the surrogate, and may be several moves away. */
  private static final int CHOICES_A_PROPOSAL = 4;

  /** Proposals start from the best candidates of the last step, this many from each. */
  private static final int PROPOSALS_A_START = 4;

  T position() {
    return ranked.getFirst().candidate();
  }

  double fitness() {
    return ranked.getFirst().fitness();
  }

  /** Its position, the surrogate's proposals, and the most promising moves, up to a number. */
  List<T> choices(SearchSpace<?, T> space, int most, RandomGenerator random) {
    List<T> moves = space.moves(position()).stream().filter(allowed).toList();
    Set<T> choices = new LinkedHashSet<>(List.of(position()));
    for (int i = 0; i < Math.min(most, moves.size()) / CHOICES_A_PROPOSAL; i++) {
      T start = ranked.get(i / PROPOSALS_A_START % ranked.size()).candidate();
      choices.add(surrogate.improve(start, allowed, random));
    }
    choices.addAll(surrogate.bestFirst(position(), moves));
    return choices.stream().limit(most).toList();
  }

  /** The climber after it has stepped to the best of its choices. */
  Climber<T> after(List<Scored<T>> scores) {
    List<Scored<T>> bestFirst = Scored.bestFirst(scores);
    return new Climber<>(bestFirst, allowed, surrogate.fittedTo(bestFirst));
  }
}
