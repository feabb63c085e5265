/** Deploys and removes the function's stack, with the SAM CLI. */
@NullMarked
package fanfold.client.deploy;

import org.jspecify.annotations.NullMarked;
