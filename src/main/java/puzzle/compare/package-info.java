/** Tables that set algorithms side by side, for one board or as means over many. */
@NullMarked
package puzzle.compare;

import org.jspecify.annotations.NullMarked;
