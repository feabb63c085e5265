/**
 * Reads tables and lists as people save them. {@link fanfold.core.text.CsvRows} parts a text into
 * rows for both. Not part of the API: any release may change it.
 */
@NullMarked
package fanfold.core.internal.table;

import org.jspecify.annotations.NullMarked;
