package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * A board's text as rows of cells, not yet checked.
 *
 * @param rows the cells, as they were written
 * @param cells the same, row after row
 * @param sizeLine the line that stood before them
 * @param unpairedBracket a bracket that has no partner yet
 */
record Layout(
    List<List<Token>> rows,
    List<Token> cells,
    @Nullable SizeLine sizeLine,
    @Nullable Token unpairedBracket) {
  /** A line with this many cells is a whole board: 2x3 is the smallest that people write flat. */
  static final int CELLS_OF_A_FLAT_BOARD = 6;

  static Layout of(List<Line> lines) {
    List<Token> tokens = new ArrayList<>();
    boolean isWrapped = false;
    for (Line line : lines) {
      tokens.addAll(line.tokens());
      Label label = line.label();
      isWrapped |= label != null && label.isWrapped();
    }
    List<List<Token>> rows = Rows.of(tokens);
    List<List<Token>> settled = Cells.settle(rows);
    SizeLine sizeLine = rows.size() > 1 ? SizeLine.ofProduct(rows.get(0), settled) : null;
    // "12" over "30" has been split into two cells by now, and is a row.
    int numbers = rows.size() > 1 ? Token.symbols(rows.get(0)).size() : 0;
    if (sizeLine != null) {
      settled = Cells.settle(rows.subList(1, rows.size()));
    } else if (numbers > 0 && Cells.areOneTileEach(settled)) {
      sizeLine = SizeLine.ofColumn(settled);
      settled = sizeLine == null ? settled : settled.subList(1, settled.size());
    } else if (numbers > 0 && numbers <= 2 && numbers == Token.symbols(settled.get(0)).size()) {
      List<List<Token>> rest = Cells.settle(rows.subList(1, rows.size()));
      sizeLine = SizeLine.of(settled.get(0), rest);
      settled = sizeLine == null ? settled : rest;
    }
    List<Token> cells = new ArrayList<>();
    for (List<Token> row : settled) {
      cells.addAll(row);
    }
    return new Layout(settled, cells, sizeLine, Rows.unpairedBracket(tokens, isWrapped));
  }

  /** How many cells were meant: {@code easy,4137z6580} has nine, though it reads as two. */
  int width() {
    if (cells.size() >= CELLS_OF_A_FLAT_BOARD) {
      return cells.size();
    }
    if (hasRowsForCells() && cells.get(0).text().length() > 2) {
      return cells.size() * cells.get(0).text().length();
    }
    int longest = 0;
    for (Token cell : cells) {
      longest = cell.isRun() ? Math.max(longest, cell.text().length()) : longest;
    }
    return cells.size() <= 2 && longest >= CELLS_OF_A_FLAT_BOARD ? longest : cells.size();
  }

  /** Whether its one row is rather several, as in {@code 123 405 786}. */
  boolean hasRowsForCells() {
    int length = rows.size() == 1 && cells.size() > 1 ? cells.get(0).text().length() : 0;
    if (length < 2 || unpairedBracket != null || length * cells.size() > Symbols.MOST_PACKED) {
      return false;
    }
    StringBuilder joined = new StringBuilder();
    for (Token cell : cells) {
      if (cell.text().length() != length || !Symbols.isPacked(cell.text()) || cell.isDecimal()) {
        return false;
      }
      joined.append(cell.text());
    }
    return Symbols.isNearlyABoard(joined.toString());
  }

  /** Whether it is nothing but one brace. */
  boolean isBrace() {
    return rows.isEmpty() && unpairedBracket != null && unpairedBracket.isBrace();
  }

  /** Whether the text does not show the rows: it is one line, or one tile a line. */
  boolean isFlat() {
    for (List<Token> row : rows) {
      if (row.size() > 1) {
        return rows.size() == 1;
      }
    }
    return true;
  }

  /** Whether this one line is a board by itself, and no row of a grid. */
  boolean isOneLineBoard(@Nullable Shape size) {
    int width = width();
    return rows.size() > 1
        || (size != null && width == size.cells())
        || (width >= CELLS_OF_A_FLAT_BOARD && (size == null || !isRowOf(size)));
  }

  /** Whether this one line is as long as a row of that shape, give or take a typo. */
  boolean isRowOf(Shape shape) {
    return rows.size() == 1 && Math.abs(width() - shape.columns()) <= 1;
  }

  /** N rows of N cells or one line of N * N. Not for N = 2: that could begin a larger board. */
  boolean isSquare() {
    int side = (int) Math.sqrt(cells.size());
    return side >= 3 && side * side == cells.size() && (rows.size() == 1 || rows.size() == side);
  }

  /** The shape to expect, if a size line gives one that suits the rows. */
  @Nullable Shape statedShape() {
    return sizeLine != null && sizeLine.suits(rows)
        ? Shape.of(sizeLine.rows(), sizeLine.columns())
        : null;
  }
}
