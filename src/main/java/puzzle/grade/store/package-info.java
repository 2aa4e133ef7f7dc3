/**
 * The folder of {@code --reports}.
 *
 * <p>{@code ReportsFolder} names the reports and the failing runs. {@code OwnFiles} sees to it that
 * no file of the grader's is lost. {@code RowCache} keeps the rows for {@code --resume}, and {@code
 * FinishedMarks} tells which marks have changed.
 */
@NullMarked
package puzzle.grade.store;

import org.jspecify.annotations.NullMarked;
