package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * A board's text as rows of cells, not yet checked. The readers ask it whether the text is complete
 * before they ask for the board.
 *
 * @param rows the cells, as they were written
 * @param sizeLine the line that stood before them
 * @param unpairedBracket a bracket that has no partner yet
 */
record Layout(
    List<List<Token>> rows, Optional<SizeLine> sizeLine, Optional<Token> unpairedBracket) {
  /** A line with this many cells is a whole board: 2x3 is the smallest that people write flat. */
  static final int CELLS_OF_A_FLAT_BOARD = 6;

  static Layout of(Line line) {
    return of(List.of(line));
  }

  static Layout of(List<Line> lines) {
    List<Token> tokens = new ArrayList<>();
    boolean isWrapped = false;
    for (Line line : lines) {
      tokens.addAll(line.tokens());
      Label label = line.label();
      isWrapped |= label != null && label.isWrapped();
    }
    List<List<Token>> rows = Rows.of(tokens);
    Optional<Token> unpaired = Rows.unpairedBracket(tokens, isWrapped);
    List<List<Token>> settled = Cells.settle(rows);
    // "12" over "30" has been split into two cells by now, and is a row.
    int numbers =
        rows.size() > 1 && !Cells.areOneTileEach(settled) ? Token.symbols(rows.get(0)).size() : 0;
    if (numbers > 0 && numbers <= 2 && numbers == Token.symbols(settled.get(0)).size()) {
      List<List<Token>> rest = Cells.settle(rows.subList(1, rows.size()));
      Optional<SizeLine> sizeLine = SizeLine.of(settled.get(0), rest);
      if (sizeLine.isPresent()) {
        return new Layout(rest, sizeLine, unpaired);
      }
    }
    return new Layout(settled, Optional.empty(), unpaired);
  }

  List<Token> cells() {
    List<Token> cells = new ArrayList<>();
    for (List<Token> row : rows) {
      cells.addAll(row);
    }
    return cells;
  }

  /** How many cells were meant: {@code easy,4137z6580} has nine, though it reads as two. */
  int width() {
    List<Token> cells = cells();
    int width = cells.size();
    int longest = 0;
    for (Token cell : cells) {
      longest = cell.isRun() ? Math.max(longest, cell.text().length()) : longest;
    }
    return width <= 2 && longest >= CELLS_OF_A_FLAT_BOARD ? longest : width;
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
    int cells = width();
    return rows.size() > 1
        || (size != null && cells == size.cells())
        || (cells >= CELLS_OF_A_FLAT_BOARD && (size == null || !isRowOf(size)));
  }

  /** Whether this one line is as long as a row of that shape, give or take a typo. */
  boolean isRowOf(Shape shape) {
    return rows.size() == 1 && Math.abs(width() - shape.columns()) <= 1;
  }

  /** N rows of N cells or one line of N * N. Not for N = 2: that could begin a larger board. */
  boolean isSquare() {
    int cells = cells().size();
    int side = (int) Math.sqrt(cells);
    return side >= 3 && side * side == cells && (rows.size() == 1 || rows.size() == side);
  }

  /** The shape to expect, if a size line gives one that suits the rows. */
  @Nullable Shape expected() {
    if (sizeLine.isEmpty() || !sizeLine.get().suits(rows)) {
      return null;
    }
    return Shape.of(sizeLine.get().rows(), sizeLine.get().columns());
  }

  /** The board, which must have the given size if there is one. */
  Board toBoard(@Nullable Shape size) {
    if (rows.isEmpty()) {
      throw new InputException("no board: the text holds no tiles");
    }
    List<Token> cells = cells();
    Tiles.requireKnownSymbols(cells);
    if (unpairedBracket.isPresent()) {
      throw new InputException(unpairedBracket.get().line(), "a bracket has no partner");
    }
    ShapeFinder.requireEvenRows(this);
    Tiles.requireOneBlank(cells);
    return Tiles.toBoard(cells, ShapeFinder.of(this, size));
  }
}
