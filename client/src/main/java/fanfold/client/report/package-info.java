/** A result as people and programs see it: text, JSON and one self-contained HTML page. */
@NullMarked
package fanfold.client.report;

import org.jspecify.annotations.NullMarked;
