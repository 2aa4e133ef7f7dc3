/**
 * Judges another program's output. Boards decide, and words only where there are none.
 *
 * <p>{@code BoardScanner} finds an {@code Answer}'s boards, {@code Echo} sets aside repeats of the
 * input, {@code FixedPath} reads through faults of layout, and {@code Steps} follows the path.
 * Words are cut into {@code Clauses}, which the tables of {@code Statement} and {@code Measure}
 * class by the lists in {@code Term}. {@link puzzle.grade.check.Judge} names each {@link
 * puzzle.grade.check.Fault}.
 */
@NullMarked
package puzzle.grade.check;

import org.jspecify.annotations.NullMarked;
