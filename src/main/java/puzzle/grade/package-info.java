/**
 * Scores other people's programs. {@link puzzle.grade.Grader} takes each submission through these
 * steps, for a {@link puzzle.grade.Task} whose boards {@link puzzle.grade.BoardChoice} chose:
 *
 * <ol>
 *   <li>{@link puzzle.submission.Workshop} unpacks and builds it. From here on, {@code
 *       SubmissionGrader} knows it only as a {@code ProgramRunner}.
 *   <li>{@code InvocationFinder} finds how it takes a board.
 *   <li>{@code RunSeries} runs an algorithm on every board. Each output gets a {@code Reading} by
 *       the judge of {@code check}, which the algorithm's {@code Habits} settle into a {@code Run}.
 *   <li>The runs show {@code Fault}s, which a {@link puzzle.grade.Rubric} prices, and {@code
 *       Likeness} explains where it can. {@code Notes} says what else the grader should know.
 *   <li>A {@link puzzle.grade.Gradebook} prints the {@link puzzle.grade.Grade}.
 * </ol>
 */
@NullMarked
package puzzle.grade;

import org.jspecify.annotations.NullMarked;
