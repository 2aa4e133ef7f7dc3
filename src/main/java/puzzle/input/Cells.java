package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;

/** Decides which cells a board really has: empty ones may be margin, and one may hold several. */
final class Cells {
  private Cells() {}

  static List<List<Token>> settle(List<List<Token>> rows) {
    return unpacked(withoutMargins(rows));
  }

  static boolean hasBlank(List<List<Token>> rows, boolean emptyCounts) {
    for (List<Token> row : rows) {
      for (Token cell : row) {
        if (cell.isEmptyCell() ? emptyCounts : cell.value() == Board.BLANK) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Drops the empty columns at either edge. If the blank is written out, it also drops each row's
   * outer empty cells and repeated tabs. An empty cell that is left counts as a blank.
   */
  private static List<List<Token>> withoutMargins(List<List<Token>> rows) {
    int left = Integer.MAX_VALUE;
    int right = 0;
    for (List<Token> row : rows) {
      left = Math.min(left, firstSymbol(row));
      right = Math.max(right, lastSymbol(row));
    }
    boolean blankIsWritten = hasBlank(rows, false);
    List<List<Token>> trimmed = new ArrayList<>();
    for (List<Token> row : rows) {
      int first = blankIsWritten ? firstSymbol(row) : left;
      int last = blankIsWritten ? lastSymbol(row) : Math.min(right, row.size() - 1);
      List<Token> cells = new ArrayList<>();
      for (int i = first; i <= last; i++) {
        if (!blankIsWritten || row.get(i).kind() != Token.Kind.TAB) {
          cells.add(row.get(i));
        }
      }
      trimmed.add(cells);
    }
    return trimmed;
  }

  private static int firstSymbol(List<Token> row) {
    int index = 0;
    while (row.get(index).isEmptyCell()) {
      index++;
    }
    return index;
  }

  private static int lastSymbol(List<Token> row) {
    int index = row.size() - 1;
    while (row.get(index).isEmptyCell()) {
      index--;
    }
    return index;
  }

  /**
   * Whether each row is a tile as it stands, though {@code 01} or {@code 2.} could be two cells.
   */
  static boolean areOneTileEach(List<List<Token>> rows) {
    for (List<Token> row : rows) {
      int tile = row.size() == 1 ? row.get(0).value() : Symbols.UNKNOWN;
      if (tile == Symbols.UNKNOWN || tile >= rows.size()) {
        return false;
      }
    }
    return true;
  }

  /** Splits rows such as {@code *13} into cells, if every row is one of those. */
  private static List<List<Token>> unpacked(List<List<Token>> rows) {
    int characters = 0;
    for (List<Token> row : rows) {
      if (row.size() != 1 || !Symbols.isPacked(row.get(0).text())) {
        return rows;
      }
      characters += row.get(0).text().length();
    }
    if (characters > Symbols.MOST_PACKED || areOneTileEach(rows)) {
      return rows;
    }
    List<List<Token>> unpacked = new ArrayList<>();
    for (List<Token> row : rows) {
      Token packed = row.get(0);
      List<Token> cells = new ArrayList<>();
      for (int i = 0; i < packed.text().length(); i++) {
        cells.add(new Token(Token.Kind.SYMBOL, packed.text().substring(i, i + 1), packed.line()));
      }
      unpacked.add(cells);
    }
    return unpacked;
  }
}
