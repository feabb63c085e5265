/** What a program sees of the dispatcher: rounds, call totals, and why a run stopped. */
@NullMarked
package fanfold.client.dispatch;

import org.jspecify.annotations.NullMarked;
