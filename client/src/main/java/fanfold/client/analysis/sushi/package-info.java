/** Sushi Go questions that take many rounds: best orders, cheat sheets and self-play. */
@NullMarked
package fanfold.client.analysis.sushi;

import org.jspecify.annotations.NullMarked;
