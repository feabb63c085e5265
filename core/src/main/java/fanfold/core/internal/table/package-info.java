/**
 * Reads a column of numbers from a data table as people save it, with titles, units and totals.
 * {@link fanfold.core.text.CsvRows} splits the text into rows. Not part of the API: any release may
 * change it.
 */
@NullMarked
package fanfold.core.internal.table;

import org.jspecify.annotations.NullMarked;
