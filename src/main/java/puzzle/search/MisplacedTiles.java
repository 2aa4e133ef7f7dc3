package puzzle.search;

import puzzle.board.Board;

/** The number of tiles away from home. Each must move at least once; the blank is no tile. */
public final class MisplacedTiles implements Heuristic {
  @Override
  public int estimate(Board board, Goal goal) {
    int misplaced = 0;
    for (int cell = 0; cell < board.shape().cells(); cell++) {
      int tile = board.tileAt(cell);
      if (tile != Board.BLANK && tile != goal.tileAt(cell)) {
        misplaced++;
      }
    }
    return misplaced;
  }
}
