package puzzle.input;

import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** A short cut for the lines that programs write by the million, such as {@code 1 2 3/4 5 *}. */
final class PlainLine {
  private PlainLine() {}

  /** The board that {@link Parsed} would find, or null if the line is not that plain. */
  static @Nullable Board read(String line, Shape shape) {
    boolean isFlat = shape.rows() == shape.columns() && shape.rows() > 2 && !line.contains("/");
    int[] tiles = new int[shape.cells()];
    int end = -1;
    for (int cell = 0; cell < tiles.length; cell++) {
      String separators = !isFlat && shape.columnOf(cell) == 0 ? "/" : " ,";
      if (cell > 0 && (end == line.length() || separators.indexOf(line.charAt(end)) < 0)) {
        return null;
      }
      int start = ++end;
      while (end < Math.min(line.length(), start + 3) && Symbols.isDigit(line.charAt(end))) {
        tiles[cell] = 10 * tiles[cell] + line.charAt(end++) - '0';
      }
      if (end == start && !line.startsWith("*", end++)) {
        return null;
      }
    }
    try {
      return end == line.length() ? Board.of(shape, tiles) : null;
    } catch (IllegalArgumentException e) {
      return null; // a cell is no tile, or is repeated
    }
  }
}
