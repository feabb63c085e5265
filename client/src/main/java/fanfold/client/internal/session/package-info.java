/**
 * Carries out a session: it connects to the venue, uploads code, quotes the price and hands rounds
 * to the dispatcher. Start reading at {@link fanfold.client.internal.session.RunSession}.
 */
@NullMarked
package fanfold.client.internal.session;

import org.jspecify.annotations.NullMarked;
