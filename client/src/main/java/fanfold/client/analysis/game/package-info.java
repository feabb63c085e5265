/** Analyses that suit any game: its balance, and tournaments. */
@NullMarked
package fanfold.client.analysis.game;

import org.jspecify.annotations.NullMarked;
