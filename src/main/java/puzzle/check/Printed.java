package puzzle.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * A board as an answer printed it.
 *
 * @param board null if the cells have the right shape but are not each tile once
 * @param line where it starts
 */
record Printed(@Nullable Board board, int line) {
  static Printed of(Shape shape, List<Integer> tiles, int line) {
    try {
      return new Printed(Board.of(shape, tiles.stream().mapToInt(tile -> tile).toArray()), line);
    } catch (IllegalArgumentException e) {
      return new Printed(null, line);
    }
  }

  boolean isBoard() {
    return board != null;
  }

  boolean is(Board other) {
    return other.equals(board);
  }

  boolean isNextTo(Printed other) {
    return board != null && other.board != null && board.isNextTo(other.board);
  }
}
