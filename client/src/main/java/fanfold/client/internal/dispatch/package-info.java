/**
 * Gets a round of work done on any backend: cuts it into batches, keeps a window of calls in
 * flight, retries, holds the cost cap, and merges every block exactly once. It knows no game.
 */
@NullMarked
package fanfold.client.internal.dispatch;

import org.jspecify.annotations.NullMarked;
