package puzzle.grade.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.grade.check.TileScanner.Run;

/** A board as printed from this line on; null if its cells are not each tile once. */
record Printed(@Nullable Board board, int line) {
  /** The board that these runs make. Together they must have one tile for each cell. */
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

  /** For a blank in the last column: this board, and those with the blank farther left. */
  List<Board> withBlankAnywhereInItsRow() {
    List<Board> boards = new ArrayList<>();
    for (Board each = board;
        each != null;
        each = each.moves().contains(Move.LEFT) ? each.after(Move.LEFT) : null) {
      boards.add(each);
    }
    return boards;
  }

  String inWords() {
    return board == null ? "a board that does not hold each tile once" : board.toString();
  }

  /** The board itself if there is one, so that the reader of a fault can look at it. */
  Object asFact() {
    return board == null ? inWords() : board;
  }

  boolean isNextTo(Board other) {
    return board != null && board.isNextTo(other);
  }

  boolean isNextTo(Printed other) {
    return other.board != null && isNextTo(other.board);
  }
}
