/** One run from start to end: where it plays, what it should cost, and the folder that it keeps. */
@NullMarked
package fanfold.client.run;

import org.jspecify.annotations.NullMarked;
