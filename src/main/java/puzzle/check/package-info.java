/**
 * Judges another program's output. An {@code Answer} passes each line to {@code BoardScanner},
 * which finds the boards, and to {@code Claims}, {@code MoveCount}, {@code EnqueuedCount} and
 * {@code Crash}, which read the words. {@code Echo} sets aside repeats of the input, {@code Steps}
 * follows the path, and {@link puzzle.check.Judge} weighs it all.
 */
@NullMarked
package puzzle.check;

import org.jspecify.annotations.NullMarked;
