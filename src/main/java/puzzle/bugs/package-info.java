/**
 * Searches that are <b>wrong</b> on purpose, in the ways that students' searches are. Do not learn
 * search from them. They know nothing of programs, runs or scores.
 *
 * <p>Each {@link puzzle.bugs.Family} has its {@code WrongSearch}es, which {@code Trials} runs with
 * an {@code Estimate}. They have two uses. {@code Witnesses} finds the boards on which they go
 * wrong, and {@code WitnessTable} stores those for the {@link puzzle.bugs.UsualGoals}. {@link
 * puzzle.bugs.Causes} finds the searches that answer as a program did, and gives each one's {@link
 * puzzle.bugs.Likeness}.
 */
@NullMarked
package puzzle.bugs;

import org.jspecify.annotations.NullMarked;
