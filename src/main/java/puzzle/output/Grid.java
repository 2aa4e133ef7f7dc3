package puzzle.output;

import puzzle.board.Board;
import puzzle.board.Shape;

/** Draws a board as rows of text, with cells right-aligned to the widest tile. */
public final class Grid {
  private Grid() {}

  public static String of(Board board) {
    return of(board, "");
  }

  /** The grid with a label at the end of its first row. */
  static String of(Board board, String label) {
    String[] cells = cells(board);
    cells[board.shape().columns() - 1] += label;
    return inRows(board.shape(), cells);
  }

  /** The text of each cell, padded, for a caller that marks some before it puts them in rows. */
  public static String[] cells(Board board) {
    String[] cells = new String[board.shape().cells()];
    int width = Integer.toString(cells.length - 1).length();
    for (int cell = 0; cell < cells.length; cell++) {
      String symbol = cell == board.blank() ? "*" : Integer.toString(board.tileAt(cell));
      cells[cell] = " ".repeat(width - symbol.length()) + symbol;
    }
    return cells;
  }

  public static String inRows(Shape shape, String[] cells) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < cells.length; cell++) {
      text.append(cells[cell]).append(shape.columnOf(cell) == shape.columns() - 1 ? '\n' : ' ');
    }
    return text.toString();
  }
}
