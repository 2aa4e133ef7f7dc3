/**
 * Optimal answers far beyond the assignment's cutoff. No course algorithm uses this package.
 *
 * <p>{@link puzzle.deep.IdaStar} repeats a {@code Descent} under a growing bound. An {@code
 * Estimator} guides it: {@code LinearConflicts} at first, and an {@code ExactTable} or {@code
 * PatternDatabases} once the {@code TablePlan} finds the board hard enough.
 */
@NullMarked
package puzzle.deep;

import org.jspecify.annotations.NullMarked;
