package puzzle.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.check.TileScanner.Run;

/**
 * A board as an answer printed it.
 *
 * @param board null if the cells have the right shape but are not each tile once
 * @param line where it starts
 */
record Printed(@Nullable Board board, int line) {
  /** From runs that hold a tile for each cell between them. */
  static Printed of(Shape shape, List<Run> runs, int line) {
    int[] tiles = new int[shape.cells()];
    boolean[] seen = new boolean[shape.cells()];
    int cell = 0;
    for (Run run : runs) {
      for (int i = 0; i < run.size(); i++) {
        int tile = run.tiles().get(i);
        if (tile >= seen.length || seen[tile]) {
          return new Printed(null, line);
        }
        seen[tile] = true;
        tiles[cell++] = tile;
      }
    }
    return new Printed(Board.of(shape, tiles), line);
  }

  boolean isBoard() {
    return board != null;
  }

  boolean is(Board other) {
    return other.equals(board);
  }

  boolean isNextTo(Board other) {
    return board != null && board.isNextTo(other);
  }

  boolean isNextTo(Printed other) {
    return other.board != null && isNextTo(other.board);
  }
}
