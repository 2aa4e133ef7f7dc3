package puzzle.search;

import puzzle.board.Board;

/** A goal board as heuristics look at it: by the <i>home</i> of each tile. */
public final class Goal {
  private final int[] home;

  public Goal(Board board) {
    home = board.cellsByTile();
  }

  /** The cell where this tile belongs. */
  public int homeOf(int tile) {
    return home[tile];
  }
}
