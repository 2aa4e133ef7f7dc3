/**
 * Scores other people's programs. {@link puzzle.grade.Grader} takes each submission through these
 * steps, for a {@link puzzle.grade.Task} whose boards {@link puzzle.grade.BoardChoice} chose:
 *
 * <ol>
 *   <li>{@link puzzle.submission.Workshop} unpacks and builds it.
 *   <li>{@code InvocationFinder} finds the {@code Invocation} by which it takes a board.
 *   <li>{@code RunSeries} runs it on every board. Each run is a {@code Run}, judged as {@code
 *       check} judges.
 *   <li>{@code AlgorithmGrade} turns one algorithm's runs into points, and {@code Notes} says what
 *       a person should know. Together they are its {@link puzzle.grade.Grade}.
 *   <li>A {@link puzzle.grade.Gradebook} prints that.
 * </ol>
 */
@NullMarked
package puzzle.grade;

import org.jspecify.annotations.NullMarked;
