/**
 * The places where batches run: this machine's threads, and AWS Lambda with its account settings
 * and its bucket of uploads.
 */
@NullMarked
package fanfold.client.internal.backend;

import org.jspecify.annotations.NullMarked;
