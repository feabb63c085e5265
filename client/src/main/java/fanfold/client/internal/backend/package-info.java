/** The places where batches run: this machine's threads, and AWS Lambda. */
@NullMarked
package fanfold.client.internal.backend;

import org.jspecify.annotations.NullMarked;
