/**
 * Judges another program's output. {@code BoardScanner} finds the boards in it and {@code Phrases}
 * what it says in words; {@code Echo} sets aside repeats of the input; {@link puzzle.check.Judge}
 * weighs the rest.
 */
@NullMarked
package puzzle.check;

import org.jspecify.annotations.NullMarked;
