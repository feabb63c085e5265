/** The run folder: its manifest, its journal and its stored result. */
@NullMarked
package fanfold.client.internal.store;

import org.jspecify.annotations.NullMarked;
