/**
 * Turns runs into faults, points and advice.
 *
 * <p>Each fault that the runs show becomes a {@code Finding}, and an {@code AlgorithmGrade} prices
 * those. {@code FaultReport} and {@code Advice} put them into words for the student, and {@code
 * Notes} for the grader. The result is a {@code Sheet}, with a {@code Mark} for each algorithm.
 */
@NullMarked
package puzzle.grade.score;

import org.jspecify.annotations.NullMarked;
