/**
 * Turns the logs of an outside program's trials into the tallies that a model would give. Start
 * reading at {@link fanfold.client.internal.program.ProgramRounds}.
 */
@NullMarked
package fanfold.client.internal.program;

import org.jspecify.annotations.NullMarked;
