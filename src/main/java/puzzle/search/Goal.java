package puzzle.search;

import puzzle.board.Board;
import puzzle.board.Shape;

/** A goal board as heuristics look at it: by the <i>home</i> of each tile, where it belongs. */
public final class Goal {
  private final Board board;
  private final int cells;

  /** By cell, then by tile. */
  private final byte[] stepsHome;

  public Goal(Board board) {
    this.board = board;
    Shape shape = board.shape();
    int[] home = board.cellsByTile();
    cells = shape.cells();
    stepsHome = new byte[cells * cells];
    for (int cell = 0; cell < cells; cell++) {
      for (int tile = 1; tile < cells; tile++) {
        stepsHome[cell * cells + tile] = (byte) shape.distance(cell, home[tile]);
      }
    }
  }

  /** The tile whose home this cell is. */
  public int tileAt(int cell) {
    return board.tileAt(cell);
  }

  /** The rows plus the columns between this cell and the tile's home. Always 0 for the blank. */
  public int stepsHome(int tile, int cell) {
    return stepsHome[cell * cells + tile];
  }
}
