/**
 * Text that people read or type: it formats numbers, times and prices, writes CSV, and reads the
 * names and ranges of parameters.
 */
@NullMarked
package fanfold.client.internal.text;

import org.jspecify.annotations.NullMarked;
