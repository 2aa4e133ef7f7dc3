/**
 * Scores other people's programs. {@link puzzle.grade.Grader} has {@link
 * puzzle.submission.Workshop} build each submission. {@code SubmissionGrader} then takes it through
 * these jobs, for a {@link puzzle.grade.Task} with a {@link puzzle.grade.Subject} an algorithm:
 *
 * <ol>
 *   <li><b>Boards.</b> {@link puzzle.grade.BoardChoice} chooses them, and each becomes a {@code
 *       TestBoard}. An algorithm's {@link puzzle.bugs.Family} gives the boards on which its known
 *       bugs show.
 *   <li><b>Calling.</b> {@code InvocationFinder} makes {@code Attempt}s until an {@code
 *       Invocation}, filled in by {@code Placeholders}, gets an answer. If none does, {@code
 *       NoWayIn} and {@code AssumedGoal} say why. {@code RunSeries} then has the {@code Tester} set
 *       every board, through a {@code ProgramRunner} such as {@code ProcessRunner}.
 *   <li><b>Reading.</b> Three types carry a run. An {@code Output} is its raw streams, each a
 *       {@code Printout}. {@code RunReader} finds what they show: a {@code Reading}, with its
 *       {@code Ending} and anything {@code Lacking}. {@code Habits} says what that means beside the
 *       other runs, by their {@code LineShapes} and {@code Wording}: a {@code Run}.
 *   <li><b>Scoring.</b> The {@code Symptom}s of the runs make a {@code Finding} for each {@code
 *       Fault}. An {@code AlgorithmGrade} prices them by a {@link puzzle.grade.Rubric}. {@link
 *       puzzle.bugs.Causes} finds the known bugs that give the same answers, and {@code Notes} adds
 *       what a grader should know.
 *   <li><b>Reports.</b> {@code FaultReport} and {@code Advice} put that into words, for a {@code
 *       Sheet} with a {@code Mark} an algorithm. A {@link puzzle.grade.Gradebook} prints it: {@code
 *       Report}, {@code ClassTable}, {@code GradeCsv} or {@code GradeJson}. A {@link
 *       puzzle.grade.RunArchive} keeps the failing runs.
 *   <li><b>Finishing.</b> {@code RulingsReader} reads the {@link puzzle.grade.Rulings} a {@code
 *       CsvRow} at a time, below any {@code Heading}, and {@code Parts} makes a {@code Ruling} of
 *       each. A {@link puzzle.grade.RulingRecord} finds those that are out of date. The {@link
 *       puzzle.grade.Grade} applies the others, and decides the score and the status. An {@link
 *       puzzle.grade.Upload} takes a finished class back to its site, as a {@code CanvasUpload} or
 *       a {@code BlackboardUpload}.
 * </ol>
 */
@NullMarked
package puzzle.grade;

import org.jspecify.annotations.NullMarked;
