/**
 * Sushi Go, played by card order: each turn the player takes the card that ranks highest.
 *
 * <p>Everybody picks one card from their hand at the same time, lays it, and passes the rest on.
 * When the hands are empty the tables are scored, and after the last round the desserts.
 *
 * <p>{@code rules} says what is played, as data, which {@code book} reads from YAML. {@code
 * referee} plays one game at a time as the rulebook does. For most cards, {@code kernel} plays the
 * same games from the same {@code luck}, a block at a time, as a {@code circuit}. The parameters
 * are in {@link fanfold.games.sushigo.SushiGo}.
 */
@NullMarked
package fanfold.games.sushigo;

import org.jspecify.annotations.NullMarked;
