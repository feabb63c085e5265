/** The measurements behind {@code docs/performance.md}. They run from the root of a checkout. */
@NullMarked
package fanfold.bench;

import org.jspecify.annotations.NullMarked;
