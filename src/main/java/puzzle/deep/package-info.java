/**
 * Optimal answers far beyond the assignment's cutoff. No course algorithm uses this package.
 *
 * <p>{@link puzzle.deep.IdaStar} repeats a {@code Descent} under a growing bound. An {@code
 * Estimator} guides it: {@code LinearConflicts} at first, and {@code PatternDatabases} once a board
 * proves hard.
 */
@NullMarked
package puzzle.deep;

import org.jspecify.annotations.NullMarked;
