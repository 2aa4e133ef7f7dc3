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
    Shape shape = board.shape();
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < shape.cells(); cell++) {
      text.append(cell(board, cell));
      if (cell == shape.columns() - 1) {
        text.append(label);
      }
      text.append(shape.columnOf(cell) == shape.columns() - 1 ? '\n' : ' ');
    }
    return text.toString();
  }

  /** One cell of the grid, padded. */
  public static String cell(Board board, int cell) {
    int width = Integer.toString(board.shape().cells() - 1).length();
    String symbol = cell == board.blank() ? "*" : Integer.toString(board.tileAt(cell));
    return " ".repeat(width - symbol.length()) + symbol;
  }
}
