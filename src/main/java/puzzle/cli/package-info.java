/**
 * The command line: one class a command, and the only code of the solver that knows the standard
 * streams and exit codes. {@code SolveCommand.run} is the assignment. What is public here is for an
 * add-on, which brings commands of its own.
 *
 * <p>Start-up is nearly all that the assignment's run costs. So picocli gets a model built in code
 * and for the chosen command alone, and that run's path uses no lambdas, streams or regular
 * expressions, whose first use takes longer than the search.
 */
@NullMarked
package puzzle.cli;

import org.jspecify.annotations.NullMarked;
