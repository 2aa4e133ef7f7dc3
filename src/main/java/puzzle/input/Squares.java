package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Shape;

/** Tells square grids that follow each other with no gap from one tall board. */
final class Squares {
  /** A block with this many rows is no board, so a batch need not wait for its end. */
  static final int ROWS_THAT_DECIDE = Shape.MAX_SIDE + 1;

  private Squares() {}

  /**
   * The side of the squares that these rows may be, or 0. Most rows must have that many cells. Not
   * all need to, since a typo in one square must spoil no other.
   */
  static int sideOf(Block block) {
    int[] rowsByWidth = new int[Layout.CELLS_OF_A_FLAT_BOARD];
    int loneSymbols = 0;
    for (int i = 0; i < block.height(); i++) {
      int symbols = block.line(i).symbols().size();
      if (symbols == 0) {
        return 0;
      }
      loneSymbols += symbols == 1 ? 1 : 0;
      int width = Block.of(block.line(i)).layout().width();
      rowsByWidth[width < rowsByWidth.length ? width : 0]++;
    }
    for (int side = Shape.MIN_SIDE; side < rowsByWidth.length; side++) {
      if (2 * rowsByWidth[side] > block.height() && block.height() > side) {
        return 2 * loneSymbols > block.height() && !areHalfValid(of(block, side)) ? 0 : side;
      }
    }
    return 0;
  }

  /**
   * Rows such as 13 and 20 make a square, but may by chance be two tiles of a larger board, one on
   * each line.
   */
  private static boolean areHalfValid(List<Block> squares) {
    int valid = 0;
    for (Block square : squares) {
      valid += square.isBoard(null) ? 1 : 0;
    }
    return 2 * valid >= squares.size();
  }

  /** The whole squares, without any rows that are left over. */
  static List<Block> of(Block block, int side) {
    List<Block> squares = new ArrayList<>();
    for (int end = side; end <= block.height(); end += side) {
      squares.add(block.upTo(end).from(end - side));
    }
    return squares;
  }
}
