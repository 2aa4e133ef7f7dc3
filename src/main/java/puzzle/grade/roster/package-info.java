/**
 * Turns a download into submissions.
 *
 * <p>The {@code Roster} sorts the {@code SubmittedFiles} by student, with the help of {@code
 * Canvas} and {@code Blackboard}. Each student gets a {@code Submission}, which the {@code
 * Unpacker} writes into a folder.
 */
@NullMarked
package puzzle.grade.roster;

import org.jspecify.annotations.NullMarked;
