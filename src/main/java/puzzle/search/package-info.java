/**
 * The course algorithms, in the words of Russell and Norvig, <i>Artificial Intelligence: A Modern
 * Approach</i>, 4th edition, chapter 3.
 *
 * <ul>
 *   <li>The <i>frontier</i> holds the states that wait to be looked at. Putting one there
 *       <i>enqueues</i> it.
 *   <li>To <i>expand</i> a state is to make its successors.
 *   <li>The <i>reached</i> states are all that were ever enqueued.
 *   <li><i>g</i> is a state's depth, <i>h</i> an estimate of the moves left, and <i>f</i> = g + h.
 *   <li>The <i>cutoff</i> is the greatest depth at which a goal counts.
 * </ul>
 *
 * <p>Every search departs from the book in three ways. Parity is checked before it starts. A state
 * at the cutoff is tested but not expanded. And no successor undoes the move just made. Each class
 * names any departure of its own.
 */
@NullMarked
package puzzle.search;

import org.jspecify.annotations.NullMarked;
