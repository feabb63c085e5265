/** How numbers, times and prices are written in messages and reports. */
@NullMarked
package fanfold.client.internal.text;

import org.jspecify.annotations.NullMarked;
