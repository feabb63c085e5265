package fanfold.client.analysis.dice;

import fanfold.client.stats.Estimate;
import java.math.BigDecimal;
import java.util.List;

/**
 * The exact and the simulated answer to a question.
 *
 * @param chancePerRoll the chance that one roll gives the event
 * @param odds the exact odds of the question, followed by those of related questions
 * @param games how many games were simulated
 * @param successes in how many of them the answer was yes
 * @param estimate their share, with its 95% interval
 */
public record OddsResult(
    BigDecimal chancePerRoll, List<Odds> odds, long games, long successes, Estimate estimate) {}
