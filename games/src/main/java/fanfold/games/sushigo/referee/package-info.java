/**
 * The reference engine, which plays one game at a time as the rulebook says, and the players that
 * use it. It supports every rule set and strategy, and the kernel is tested against it. Start
 * reading at {@link fanfold.games.sushigo.referee.Referee}.
 */
@NullMarked
package fanfold.games.sushigo.referee;

import org.jspecify.annotations.NullMarked;
