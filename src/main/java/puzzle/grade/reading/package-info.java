/**
 * Reads what a program did. Three types carry a run:
 *
 * <ol>
 *   <li>An {@code Output} is its raw streams, each a {@code Printout}.
 *   <li>A {@code Reading} is what {@code RunReader} finds in them, with the {@code Ending}.
 *   <li>A {@code Run} is what that means, given the {@code Habits} that the other runs show. It has
 *       a {@code Symptom} for each fault.
 * </ol>
 */
@NullMarked
package puzzle.grade.reading;

import org.jspecify.annotations.NullMarked;
