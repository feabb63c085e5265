/** What travels between the client and a function: a batch one way, and a reply the other. */
@NullMarked
package fanfold.core.wire;

import org.jspecify.annotations.NullMarked;
