/**
 * The API of one run: the {@link fanfold.client.run.Session} that plays its rounds, the {@link
 * fanfold.client.run.Venue} where they are played, and the {@link fanfold.client.run.RunListener}
 * that hears of its progress.
 */
@NullMarked
package fanfold.client.run;

import org.jspecify.annotations.NullMarked;
