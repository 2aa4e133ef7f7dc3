/**
 * Rows of a spreadsheet. {@code CsvRow} reads one as people save it, {@code Heading} passes over
 * titles and a header, and {@code Csv} writes cells that stay text.
 */
@NullMarked
package puzzle.grade.csv;

import org.jspecify.annotations.NullMarked;
