/** The commands that deploy, check, ping and remove the Lambda function. */
@NullMarked
package fanfold.client.cli.cloud;

import org.jspecify.annotations.NullMarked;
