/** A program that uses Fanfold as the fitness function of its own Jenetics engine. */
@NullMarked
package example.jenetics;

import org.jspecify.annotations.NullMarked;
