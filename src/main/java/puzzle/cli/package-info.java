/**
 * The command line: one class a command, and the only code that knows the standard streams and exit
 * codes.
 *
 * <p>Start-up is nearly all that the assignment's run costs. So picocli gets a model built in code
 * and for the chosen command alone, and that run's path uses no lambdas, streams or regular
 * expressions, whose first use takes longer than the search.
 */
@NullMarked
package puzzle.cli;

import org.jspecify.annotations.NullMarked;
