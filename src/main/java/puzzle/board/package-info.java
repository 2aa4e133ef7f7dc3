/**
 * The puzzle itself.
 *
 * <ul>
 *   <li>A <i>cell</i> is a place on the board, numbered row by row from 0.
 *   <li>A <i>tile</i> is a number that lies in a cell. Tile 0 is the <i>blank</i>.
 *   <li>A <i>move</i> names where the blank goes. The tile it swaps with <i>slides</i> the other
 *       way.
 * </ul>
 */
@NullMarked
package puzzle.board;

import org.jspecify.annotations.NullMarked;
