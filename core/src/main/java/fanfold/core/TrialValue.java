package fanfold.core;

/**
 * What one trial came to, such as its score. It is immutable.
 *
 * @param trial the trial's number, from 0 within its phase
 */
public record TrialValue(long trial, double value) {}
