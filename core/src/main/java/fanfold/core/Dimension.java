package fanfold.core;

/**
 * The values that a search may give one parameter.
 *
 * <p>Instances are immutable and thread-safe.
 */
public sealed interface Dimension permits Dimension.Values, Ranking {
  /** The parameter's name. */
  String parameter();

  /** Values that can be listed: numbers in rising order, or choices. */
  sealed interface Values extends Dimension permits Range, LogRange, Choices {
    /** How many values there are. */
    int size();

    /** The value with this index, from 0, as a parameter's text. */
    String valueAt(int index);
  }
}
