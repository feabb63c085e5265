package fanfold.client.analysis.dice;

import java.util.List;

/**
 * How often each sum, or each face of one kind of die, came up in one game. The components are the
 * JSON keys.
 *
 * @param of what was counted, such as {@code sum} or {@code face of a d6}
 * @param lowest the value at index 0 of both lists
 * @param expected the expected count of each value
 * @param rolled the actual count of each value
 */
public record Distribution(String of, int lowest, List<Double> expected, List<Long> rolled) {}
