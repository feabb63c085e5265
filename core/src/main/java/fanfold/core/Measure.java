package fanfold.core;

/**
 * Something whose mean a simulation records, in {@link Tally#moments} under this name.
 *
 * @param share whether its values lie from 0 to 1, which allows an interval for rare events
 */
public record Measure(String name, boolean share) {}
