package puzzle.input;

import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Checks that cells hold one blank and each tile once. */
final class Tiles {
  private Tiles() {}

  static void requireKnownSymbols(List<Token> cells) {
    for (Token cell : cells) {
      int length = cell.isRun() ? cell.text().length() : 1;
      if (length > Cells.MOST_PACKED) {
        throw new InputException(
            cell.line(),
            InputException.quote(cell.text())
                + " needs separators, and a number for each tile, as it has over 10 cells");
      }
      if (length >= Layout.CELLS_OF_A_FLAT_BOARD && Symbols.isPacked(cell.text())) {
        throw new InputException(
            cell.line(),
            InputException.quote(cell.text())
                + " looks like a whole board, but is not alone; use --batch, with one board a line");
      }
      if (cell.value() == Symbols.UNKNOWN) {
        throw new InputException(
            cell.line(),
            "unknown symbol "
                + InputException.quote(cell.text())
                + "; a cell is a number, or * for the blank");
      }
    }
  }

  static void requireOneBlank(List<Token> cells) {
    Token blank = null;
    for (Token cell : cells) {
      if (cell.value() == Board.BLANK) {
        if (blank != null) {
          String second = name(cell).equals(name(blank)) ? "another" : name(cell);
          throw new InputException(
              cell.line(), "two blanks, " + name(blank) + " and " + second + "; a board has one");
        }
        blank = cell;
      }
    }
    if (blank == null) {
      throw new InputException("no blank; write the empty cell as * or 0");
    }
  }

  static Board toBoard(List<Token> cells, Shape shape) {
    int[] tiles = new int[cells.size()];
    boolean[] seen = new boolean[tiles.length];
    Token wrong = null;
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = cells.get(i).value();
      if (tiles[i] < tiles.length && !seen[tiles[i]]) {
        seen[tiles[i]] = true;
      } else if (wrong == null) {
        wrong = cells.get(i);
      }
    }
    if (wrong == null) {
      return Board.of(shape, tiles);
    }
    int missing = 0;
    while (seen[missing]) {
      missing++;
    }
    String fault =
        wrong.value() < tiles.length ? " is repeated" : " is too large for a " + shape + " board";
    throw new InputException(
        wrong.line(), "tile " + wrong.text() + fault + ", and tile " + missing + " is missing");
  }

  private static String name(Token blank) {
    return blank.isEmptyCell() ? "an empty cell" : InputException.quote(blank.text());
  }
}
