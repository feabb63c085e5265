/** What the commands of all games share: the practice loop and the balance report. */
@NullMarked
package fanfold.client.cli.game;

import org.jspecify.annotations.NullMarked;
