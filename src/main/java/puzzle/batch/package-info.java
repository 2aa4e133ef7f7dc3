/** Runs much work on all cores, in bounded memory, and hands the results back in order. */
@NullMarked
package puzzle.batch;

import org.jspecify.annotations.NullMarked;
