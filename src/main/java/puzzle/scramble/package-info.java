/**
 * Makes boards. The boards that a seed gives are a promise to users, so nothing here may change how
 * random numbers are drawn or used, and no choice may depend on a heuristic or on the heap.
 */
@NullMarked
package puzzle.scramble;

import org.jspecify.annotations.NullMarked;
