package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * A batch's lines between two sure ends of a board, such as empty lines. {@link Grids} cuts them at
 * ruled lines and the like. Its records are held back while the lines may still be right uncut:
 *
 * <ul>
 *   <li>as one board with a rule across its middle;
 *   <li>as boards that each have a rule below their first row, and no gap between them.
 * </ul>
 */
final class Stretch {
  private final @Nullable Shape size;
  private final List<Entry> found = new ArrayList<>();
  private final Grids grids;
  private final Squares uncut;
  private int rowsAndRules;

  /** Whether it begins with one row and a rule, and cutting it has not given a first board. */
  private boolean mayBeUnderlined = true;

  Stretch(@Nullable Shape size) {
    this.size = size;
    grids = new Grids(size, found);
    uncut = new Squares(size);
  }

  /** Whether nothing has come that bears on the next line. */
  boolean isEmpty() {
    return rowsAndRules == 0 && grids.open().doubtfulLine() == null;
  }

  /** Whether it holds text that may all be one board. */
  boolean holdsABoard() {
    return !grids.open().isEmpty()
        && !(mayBeUnderlined ? uncut : grids.grid()).isTooLongForABoard();
  }

  /** Takes the next line, and gives the records that are now sure. */
  List<Entry> add(Line line) {
    if (line.hasContent() || line.isRule()) {
      rowsAndRules = Math.min(rowsAndRules + 1, 3);
      mayBeUnderlined &= rowsAndRules > 2 || line.isRule() == (rowsAndRules == 2);
    }
    grids.add(line);
    mayBeUnderlined &= !uncut.isSpoiled() && (found.isEmpty() || found.get(0).fault() != null);
    if (mayBeUnderlined || mayBeOneBoard()) {
      uncut.add(line);
      return List.of();
    }
    List<Entry> sure = List.copyOf(found);
    found.clear();
    return sure;
  }

  private boolean mayBeOneBoard() {
    return size == null && !uncut.isTooLongForABoard();
  }

  /** The records that are left. */
  List<Entry> end() {
    grids.end();
    if (found.size() > 1 && (mayBeUnderlined || mayBeOneBoard())) {
      List<Entry> boards = mayBeUnderlined ? uncut.end() : uncut.asOneBoard();
      if (boards.size() > 1 || boards.get(0).fault() == null) {
        return boards;
      }
    }
    return found;
  }

  /** Whether the line's label begins another stretch. */
  boolean endsAbove(Line line) {
    return Segmenter.isNewLabel(grids.open(), line);
  }

  /** Whether this one line is a board by itself, good or bad, and no row of a grid. */
  boolean standsAlone(Block alone) {
    Line line = alone.line(0);
    return (alone.layout().isOneLineBoard(size) && !isAnnounced(alone))
        || (line.kind() == Line.Kind.BINARY && grids.open().isEmpty())
        || Comment.cutsABoard(line, size);
  }

  /** Whether a line that could be a board by itself is what a size line said would come. */
  private boolean isAnnounced(Block alone) {
    Block open = grids.open();
    int width = alone.layout().width();
    if (open.symbols() > 0 && !open.hasBegun()) {
      Shape shape = open.plus(alone.line(0)).layout().statedShape();
      return shape != null && (width == shape.columns() || width == shape.cells());
    }
    Shape shape = grids.grid().head().statedShape();
    return shape != null
        && alone.layout().isRowOf(shape)
        && (alone.line(0).symbols().size() == shape.columns() || !alone.isBoard(null));
  }
}
