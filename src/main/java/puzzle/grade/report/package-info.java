/**
 * What is printed or uploaded.
 *
 * <p>A {@code Report} is for one student. A {@code Gradebook} prints grades in one of the formats.
 * An {@code Upload} takes a finished class back to its course site.
 */
@NullMarked
package puzzle.grade.report;

import org.jspecify.annotations.NullMarked;
