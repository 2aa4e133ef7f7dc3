package puzzle.search;

import puzzle.board.Board;
import puzzle.board.Shape;

/** The rows and columns between each tile and its home, summed. The blank is no tile. */
public final class ManhattanDistance implements Heuristic {
  @Override
  public int estimate(Board board, Goal goal) {
    Shape shape = board.shape();
    int sum = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      int tile = board.tileAt(cell);
      if (tile != Board.BLANK) {
        sum += shape.distance(cell, goal.homeOf(tile));
      }
    }
    return sum;
  }
}
