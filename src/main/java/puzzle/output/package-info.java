/** Outcomes and searches as text, whose lines end in {@code \n} on every platform. */
@NullMarked
package puzzle.output;

import org.jspecify.annotations.NullMarked;
