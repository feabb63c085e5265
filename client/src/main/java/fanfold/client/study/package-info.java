/** Runs any simulation from a program. Start at {@link fanfold.client.study.Study}. */
@NullMarked
package fanfold.client.study;

import org.jspecify.annotations.NullMarked;
