package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * A first line that gives the size: a lone N, or rows and columns as in {@code 2 3} or {@code 2x3}.
 *
 * @param isLone whether it is one number, which may also have been meant as a count or an index
 */
record SizeLine(int rows, int columns, boolean isLone, int line) {
  /**
   * The first row as a size line, unless it can be a row of the board.
   *
   * @param first the row's cells, settled together with the rest
   * @param rest the other rows, settled without it
   */
  static @Nullable SizeLine of(List<Token> first, List<List<Token>> rest) {
    List<Integer> numbers = new ArrayList<>();
    for (Token symbol : Token.symbols(first)) {
      if (!symbol.isDecimal() && !(Symbols.isNumber(symbol.text()) && symbol.text().length() < 3)) {
        return null;
      }
      numbers.add(symbol.value());
    }
    int rows = numbers.get(0);
    int columns = numbers.get(numbers.size() - 1);
    int width = rest.get(0).size();
    boolean isSize;
    if (numbers.size() == 1) {
      // "3," is a size line from a spreadsheet, unless the board needs its empty cell as the blank.
      isSize = width > 1 && (first.size() != 2 || width != 2 || Cells.hasBlank(rest, true));
      isSize &= width != 2 || !first.get(0).text().startsWith("0"); // "02" is a row of two cells
    } else {
      boolean tooShort = first.size() < width && width == columns;
      isSize =
          Shape.isSupported(rows, columns)
              && (tooShort || (holds(rest, rows) && holds(rest, columns)));
    }
    return isSize ? new SizeLine(rows, columns, numbers.size() == 1, first.get(0).line()) : null;
  }

  /**
   * Whether it is two small numbers with an x between them. {@code 2x13} is not, since that is a
   * 2x2 board.
   */
  static boolean isProduct(Token symbol) {
    return factorsOf(symbol) != null;
  }

  private static @Nullable SizeLine factorsOf(Token symbol) {
    String text = symbol.text().replace('X', 'x').replace('×', 'x');
    int sign = text.indexOf('x');
    if (sign < 1
        || sign > 2
        || text.length() == sign + 1
        || text.length() > sign + 3
        || !Symbols.isNumber(text.substring(0, sign))
        || !Symbols.isNumber(text.substring(sign + 1))) {
      return null;
    }
    int rows = Symbols.value(text.substring(0, sign));
    int columns = Symbols.value(text.substring(sign + 1));
    boolean isABoard =
        text.length() == 4 && text.contains("1") && text.contains("2") && text.contains("3");
    return Shape.isSupported(rows, columns) && !isABoard
        ? new SizeLine(rows, columns, false, symbol.line())
        : null;
  }

  /**
   * A first row such as {@code 2x3}, unless it is a row of the board, whose blank is the x.
   *
   * @param written the first row as it was written
   * @param settled all the rows, settled together
   */
  static @Nullable SizeLine ofProduct(List<Token> written, List<List<Token>> settled) {
    List<Token> first = Token.symbols(written);
    SizeLine size = first.size() == 1 ? factorsOf(first.get(0)) : null;
    if (size == null) {
      return null;
    }

    boolean isRow =
        size.rows != size.columns
            && Token.symbols(settled.get(0)).size() > 1
            && !Cells.hasBlank(settled.subList(1, settled.size()), false);
    return isRow ? null : size;
  }

  /** The first of N * N + 1 rows of one tile each, if it says N and tile N comes again. */
  static @Nullable SizeLine ofColumn(List<List<Token>> rows) {
    Token first = rows.get(0).get(0);
    int side = first.value();
    boolean isSize = rows.size() == side * side + 1 && holds(rows.subList(1, rows.size()), side);
    return isSize && Shape.isSupported(side, side)
        ? new SizeLine(side, side, true, first.line())
        : null;
  }

  private static boolean holds(List<List<Token>> rows, int tile) {
    for (List<Token> row : rows) {
      for (Token cell : row) {
        if (cell.value() == tile) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether the rows bear it out, so that it may say where they end. A count line does not: four
   * cells below a 2 are the first row of a 4x4 if a tile is too large for a 2x2.
   */
  boolean suits(List<List<Token>> below) {
    boolean suits = false;
    boolean isColumn = below.get(0).size() == 1 && below.get(0).get(0).value() != Symbols.UNKNOWN;
    for (List<Token> row : below) {
      boolean isAll = row.size() == rows * columns;
      for (Token cell : row) {
        isAll &= row.size() > 4 || cell.value() < 4;
      }
      suits |= row.size() == columns || isAll || (!isLone && isColumn);
    }
    // "3 2" above three rows with no 4 and no 5 is the first row of two 2x2 boards.
    boolean lacksLargeTiles = below.size() >= 3 && !holds(below, 4) && !holds(below, 5);
    boolean isRow = rows == 3 && columns == 2 && !isColumn && lacksLargeTiles;
    return suits && !isRow && Shape.isSupported(rows, columns);
  }
}
