/**
 * Sushi Go, played by an <em>order</em>: a ranking of the cards, from which the player always takes
 * the best one in hand.
 *
 * <p>Each turn, all players pick one card at the same time, lay it on their own <em>table</em>, and
 * pass the rest of the hand on. When the hands are empty, the round ends and the tables are scored.
 * Desserts are scored after the last round.
 *
 * <p>This package holds the simulations, of which {@link fanfold.games.sushigo.SushiGo} is the main
 * one. They are built from these packages, each from those above it:
 *
 * <ul>
 *   <li>{@code rules} describes cards, scoring and strategies as data.
 *   <li>{@code ruleset} reads rules from YAML.
 *   <li>{@code circuit} is the bit-sliced arithmetic in which the kernel is written.
 *   <li>{@code random} gives both engines the same deals and random choices.
 *   <li>{@code table} holds a seat's cards, and scores them.
 *   <li>{@code engine} plays any rules, one game at a time, and says what a seat sees.
 *   <li>{@code players}, {@code learning} and {@code search} hold the players.
 *   <li>{@code advice} reads a position from a person, and measures each pick.
 *   <li>{@code referee} seats players at the engine, and plays blocks of games.
 *   <li>{@code kernel} is the fast engine, which plays most rules 8,192 games at a time.
 *   <li>{@code exhaustive} races every order on the kernel.
 * </ul>
 */
@NullMarked
package fanfold.games.sushigo;

import org.jspecify.annotations.NullMarked;
