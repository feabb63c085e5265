/**
 * Reads text as people save it: any line ends, separators, titles, comments and notes. {@link
 * fanfold.core.text.SavedList} reads a list or a small table, such as the text of a simulation's
 * parameter.
 */
@NullMarked
package fanfold.core.text;

import org.jspecify.annotations.NullMarked;
