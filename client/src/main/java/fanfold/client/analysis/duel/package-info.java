/** Deep Sea Duel statistics: how often each player wins. */
@NullMarked
package fanfold.client.analysis.duel;

import org.jspecify.annotations.NullMarked;
