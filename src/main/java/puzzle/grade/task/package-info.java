/**
 * What is asked, and what it is worth.
 *
 * <p>A {@code Task} has a {@code Subject} for each algorithm. {@code BoardChoice} chooses the
 * boards, and each becomes a {@code TestBoard} that knows its answer. The {@code Rubric} prices
 * each {@code Fault}.
 */
@NullMarked
package puzzle.grade.task;

import org.jspecify.annotations.NullMarked;
