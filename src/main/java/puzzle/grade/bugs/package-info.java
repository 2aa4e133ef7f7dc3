/**
 * Searches that are <b>wrong</b> on purpose, in the ways that students' searches are. Do not learn
 * search from them. They know nothing of programs, runs or scores.
 *
 * <p>Each {@code Family} has its {@code WrongSearch}es, which {@code Trials} runs with an {@code
 * Estimate}. They have two uses. {@code Witnesses} finds the boards on which they go wrong, and
 * {@code WitnessTable} stores those for the {@code UsualGoals}. {@code Causes} finds the searches
 * that answer as a program did, and gives each one's {@code Likeness}.
 */
@NullMarked
package puzzle.grade.bugs;

import org.jspecify.annotations.NullMarked;
