/**
 * The four course algorithms, in the textbook's words.
 *
 * <ul>
 *   <li>The <i>frontier</i> holds the states that wait to be looked at. Putting one there
 *       <i>enqueues</i> it.
 *   <li>To <i>expand</i> a state is to enqueue its successors.
 *   <li>The <i>reached</i> states are all that were ever enqueued.
 *   <li><i>g</i> is a state's depth, <i>h</i> an estimate of the moves left, and <i>f</i> = g + h.
 *   <li>The <i>cutoff</i> is the greatest depth at which a goal counts.
 * </ul>
 */
@NullMarked
package puzzle.search;

import org.jspecify.annotations.NullMarked;
