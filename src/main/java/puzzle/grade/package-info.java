/**
 * Scores other people's programs. The solver needs nothing of this.
 *
 * <p>Start with {@code SubmissionGrader}, which is the way of one submission. {@code Grader} takes
 * a class that way, and {@code ReportedGrading} adds the reports folder. Each step has a package.
 * Each package uses only those that follow it here:
 *
 * <p>{@code store}, {@code report}, {@code ruling}, {@code score}, {@code call}, {@code reading},
 * {@code language}, {@code roster}, {@code task}, {@code process}, {@code files}, {@code bugs},
 * {@code csv}, {@code check}. The two commands that lead here are in {@code cli}.
 */
@NullMarked
package puzzle.grade;

import org.jspecify.annotations.NullMarked;
