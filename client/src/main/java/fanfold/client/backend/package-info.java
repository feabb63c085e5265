/** Which Lambda function to call, and what its calls cost. */
@NullMarked
package fanfold.client.backend;

import org.jspecify.annotations.NullMarked;
