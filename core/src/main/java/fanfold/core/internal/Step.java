package fanfold.core.internal;

/**
 * The trials that are played between two checks of the time limits: a block, or a part of one.
 *
 * @param from the first of the block's trials, counted from 0
 * @param to the one after the last
 */
public record Step(long block, int from, int to) {}
