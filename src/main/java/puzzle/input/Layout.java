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
 * @param sizeLine the lone N that stood before them
 * @param unpairedBracket a bracket that has no partner yet
 */
record Layout(List<List<Token>> rows, Optional<Token> sizeLine, Optional<Token> unpairedBracket) {
  static Layout of(List<Line> lines) {
    List<Token> tokens = new ArrayList<>();
    for (Line line : lines) {
      tokens.addAll(line.tokens());
    }
    List<List<Token>> rows = Rows.of(tokens);
    Optional<Token> unpaired = Rows.unpairedBracket(tokens);
    List<List<Token>> settled = Cells.settle(rows);
    Optional<Token> number = rows.size() > 1 ? loneNumber(rows.get(0)) : Optional.empty();
    // "12" over "30" has been split into two cells by now, and is a row.
    if (number.isPresent() && loneNumber(settled.get(0)).isPresent()) {
      List<List<Token>> rest = Cells.settle(rows.subList(1, rows.size()));
      // "3," is a size line from a spreadsheet, unless the board needs its empty cell as the blank.
      if (rest.get(0).size() > 1 && (rows.get(0).size() == 1 || Cells.hasBlank(rest, true))) {
        return new Layout(rest, number, unpaired);
      }
    }
    return new Layout(settled, Optional.empty(), unpaired);
  }

  /** The row's only symbol, if that is a number short enough to be a size. */
  private static Optional<Token> loneNumber(List<Token> row) {
    Token found = null;
    for (Token cell : row) {
      if (!cell.isEmptyCell()) {
        if (found != null || !Symbols.isNumber(cell.text()) || cell.text().length() > 2) {
          return Optional.empty();
        }
        found = cell;
      }
    }
    return Optional.ofNullable(found);
  }

  List<Token> cells() {
    List<Token> cells = new ArrayList<>();
    for (List<Token> row : rows) {
      cells.addAll(row);
    }
    return cells;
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

  /** Whether {@code --size} or a size line says how many cells to expect, and all are there. */
  boolean fills(@Nullable Shape size) {
    if (size == null && sizeLine.isEmpty()) {
      return false;
    }
    long side = sizeLine.isPresent() ? sizeLine.get().value() : 0;
    return unpairedBracket.isEmpty()
        && cells().size() >= (size != null ? size.cells() : side * side);
  }

  /** The board, which must have the given size if there is one. */
  Board toBoard(@Nullable Shape size) {
    if (rows.isEmpty()) {
      throw new InputException("no board: the input is empty");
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
