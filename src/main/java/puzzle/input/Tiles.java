package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Checks that cells hold one blank and each tile once. Each check gives a fault or null. */
final class Tiles {
  private Tiles() {}

  static @Nullable InputException unknownSymbol(List<Token> cells) {
    for (Token cell : cells) {
      if (cell.text().length() == 1 && Symbols.isPacked(cell.text())) {
        continue; // as nearly every cell of a large batch is
      }
      if (Line.isBinary(cell.text())) {
        return LineReader.binary(cell.line());
      }
      int length = cell.isRun() ? cell.text().length() : 1;
      if (length > Symbols.MOST_PACKED) {
        return new InputException(
            cell.line(),
            UserText.quote(cell.text())
                + " needs separators, and a number for each tile, as it has over 10 cells");
      }
      if (length >= Layout.CELLS_OF_A_FLAT_BOARD && Symbols.isPacked(cell.text())) {
        return new InputException(
            cell.line(),
            UserText.quote(cell.text())
                + " looks like a whole board, but is not alone; write one board on a line"
                + InputException.OR_BATCH);
      }
      if (cell.value() == Symbols.UNKNOWN) {
        return new InputException(
            cell.line(),
            "unknown symbol "
                + UserText.quote(cell.text())
                + "; a cell is a number, or * for the blank");
      }
    }
    return null;
  }

  static @Nullable InputException notOneBlank(List<Token> cells) {
    Token blank = null;
    for (Token cell : cells) {
      if (cell.value() == Board.BLANK) {
        if (blank != null) {
          String second = name(cell).equals(name(blank)) ? "another" : name(cell);
          return new InputException(
              cell.line(), "two blanks, " + name(blank) + " and " + second + "; a board has one");
        }
        blank = cell;
      }
    }
    return blank == null ? new InputException("no blank; write the empty cell as * or 0") : null;
  }

  static int[] of(List<Token> cells) {
    int[] tiles = new int[cells.size()];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = cells.get(i).value();
    }
    return tiles;
  }

  static @Nullable InputException wrongTile(List<Token> cells, int[] tiles, Shape shape) {
    boolean[] seen = new boolean[tiles.length];
    Token wrong = null;
    for (int i = 0; i < tiles.length; i++) {
      if (tiles[i] < tiles.length && !seen[tiles[i]]) {
        seen[tiles[i]] = true;
      } else if (wrong == null) {
        wrong = cells.get(i);
      }
    }
    if (wrong == null) {
      return null;
    }
    int missing = 0;
    while (seen[missing]) {
      missing++;
    }
    String fault =
        wrong.value() < tiles.length ? " is repeated" : " is too large for a " + shape + " board";
    return new InputException(
        wrong.line(), "tile " + wrong.text() + fault + ", and tile " + missing + " is missing");
  }

  private static String name(Token blank) {
    return blank.isEmptyCell() ? "an empty cell" : UserText.quote(blank.text());
  }
}
