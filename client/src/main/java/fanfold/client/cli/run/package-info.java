/**
 * What a command that plays trials inherits: its session, progress line, bill and run folder. Start
 * reading at {@link fanfold.client.cli.run.SimulatingCommand}.
 */
@NullMarked
package fanfold.client.cli.run;

import org.jspecify.annotations.NullMarked;
