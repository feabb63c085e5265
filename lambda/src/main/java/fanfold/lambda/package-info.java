/**
 * The Lambda function: its handlers decode a batch, fetch any code and data that it names, run it
 * and encode the reply. It also warms up the JIT before a snapshot.
 */
@NullMarked
package fanfold.lambda;

import org.jspecify.annotations.NullMarked;
