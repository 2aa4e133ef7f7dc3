/**
 * A person's decisions, and the final mark.
 *
 * <p>{@code RulingsReader} reads the {@code Rulings}. Each {@code Ruling} names the {@code Version}
 * of the row that it was made on, and is {@code Outdated} once the row has another. The {@code
 * Grade} applies the others, and decides the score and the status. {@code ToDo} writes the lines
 * that are still missing.
 */
@NullMarked
package puzzle.grade.ruling;

import org.jspecify.annotations.NullMarked;
