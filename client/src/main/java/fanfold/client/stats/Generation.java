package fanfold.client.stats;

/**
 * How one generation scored. Its best is the luckiest of many, so it is no estimate of anything.
 *
 * @param distinct how many different candidates it held
 * @param sample the trials that each of them played
 */
public record Generation(int number, int distinct, long sample, double best, double median) {}
