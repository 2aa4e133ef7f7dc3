package puzzle.input;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** What a layout turned out to be: a board, or else the first fault that was met. */
record Parsed(@Nullable Board board, @Nullable InputException fault) {
  /** The board must have the given size, if there is one. */
  static Parsed of(Layout layout, @Nullable Shape size) {
    if (layout.rows().isEmpty()) {
      return new Parsed(null, new InputException("no board: the text holds no tiles"));
    }
    InputException fault = Tiles.unknownSymbol(layout.cells());
    Token bracket = layout.unpairedBracket();
    if (fault == null && bracket != null) {
      fault = new InputException(bracket.line(), "a bracket has no partner");
    }
    fault = fault != null ? fault : ShapeFinder.raggedRow(layout);
    fault = fault != null ? fault : Tiles.notOneBlank(layout.cells());
    fault = fault != null ? fault : ShapeFinder.misfit(layout, size);
    if (fault != null) {
      return new Parsed(null, fault);
    }
    Shape shape = ShapeFinder.of(layout, size);
    int[] tiles = Tiles.of(layout.cells());
    fault = Tiles.wrongTile(layout.cells(), tiles, shape);
    return new Parsed(fault == null ? Board.of(shape, tiles) : null, fault);
  }

  /** For a caller that has seen that there is no fault. */
  Board validBoard() {
    return Objects.requireNonNull(board);
  }
}
