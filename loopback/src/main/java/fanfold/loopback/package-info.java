/**
 * Lambda's Invoke API on a loopback port, for tests and for trying the cloud path without Docker.
 * An {@link fanfold.loopback.Endpoint} serves a {@link fanfold.loopback.Function}, and can be
 * scripted to fail as Lambda does. The package also holds the programs behind {@code
 * scripts/local-lambda} and {@code scripts/localstack}.
 */
@NullMarked
package fanfold.loopback;

import org.jspecify.annotations.NullMarked;
