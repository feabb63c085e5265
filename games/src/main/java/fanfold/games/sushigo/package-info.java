/**
 * Sushi Go, played by card order: each turn the player takes the card that ranks highest.
 *
 * <p>Everybody picks one card from their hand at the same time, lays it, and passes the rest on.
 * When the hands are empty the tables are scored.
 *
 * <p>{@code rules} says what is played, as data. {@code referee} plays one game at a time as the
 * rulebook does, and {@code kernel} plays the same games from the same draws, a block at a time.
 * The parameters are in {@link fanfold.games.sushigo.SushiGo}.
 */
@NullMarked
package fanfold.games.sushigo;

import org.jspecify.annotations.NullMarked;
