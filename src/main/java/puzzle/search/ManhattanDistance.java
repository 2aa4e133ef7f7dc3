package puzzle.search;

import puzzle.board.Board;

/** The rows and columns between each tile and its home, summed. The blank is no tile. */
public final class ManhattanDistance implements Heuristic {
  @Override
  public int estimate(Board board, Goal goal) {
    int sum = 0;
    for (int cell = 0; cell < board.shape().cells(); cell++) {
      sum += goal.stepsHome(board.tileAt(cell), cell);
    }
    return sum;
  }
}
