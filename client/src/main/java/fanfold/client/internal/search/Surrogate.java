package fanfold.client.internal.search;

import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * A cheap, immutable model of fitness that is learnt from the scores so far. It only suggests what
 * to play. A wrong suggestion scores badly and is dropped like any other candidate.
 */
interface Surrogate<T> {
  /** The model after it has seen these scores, which all come from the same draws. */
  Surrogate<T> fittedTo(List<Scored<T>> scores);

  /** How much fitter than the first candidate the second is expected to be. */
  double gain(T from, T to);

  /** Tries random moves, and takes each allowed one that is expected to gain. */
  T improve(T start, Predicate<T> allowed, RandomGenerator random);

  /** The moves from a candidate, the most promising first. */
  default List<T> bestFirst(T from, List<T> moves) {
    return Scored.bestFirst(moves.stream().map(to -> new Scored<>(to, gain(from, to))).toList())
        .stream()
        .map(Scored::candidate)
        .toList();
  }

  /** The model of a space that has none: it expects all candidates to be equally fit. */
  record None<T>() implements Surrogate<T> {
    @Override
    public Surrogate<T> fittedTo(List<Scored<T>> scores) {
      return this;
    }

    @Override
    public double gain(T from, T to) {
      return 0;
    }

    @Override
    public T improve(T start, Predicate<T> allowed, RandomGenerator random) {
      return start;
    }
  }
}
