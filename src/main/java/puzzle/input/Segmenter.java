package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Decides where a board ends. A new label of a start or a goal ends it in any input. Beyond that:
 *
 * <ul>
 *   <li>a batch is {@linkplain #cut cut} as it comes, at empty lines and lines that are boards;
 *   <li>a typist is {@linkplain #follow followed} until the board looks whole.
 * </ul>
 */
final class Segmenter {
  private final @Nullable Shape size;

  /** The lines since the last board ended. */
  private Block open = new Block();

  /** The side of a batch's squares, while they follow each other with no gap; otherwise 0. */
  private int side;

  private boolean isFirstBoard = true;

  /** The empty lines that have just been typed. */
  private int emptyLines;

  /** How many of the open block's lines came after an empty line, not counting its first. */
  private int spacedLines;

  Segmenter(@Nullable Shape size) {
    this.size = size;
  }

  Block open() {
    return open;
  }

  /** Whether the next line begins afresh. */
  boolean isBetweenBoards() {
    return open.isEmpty() && side == 0 && open.doubtfulLine() == null;
  }

  /** Whether the line's label begins another board. A label on every row does not. */
  static boolean isNewLabel(Block block, Line next) {
    boolean isNextKey = block.isGoal() && block.hasOpenBracket() && next.label() != null;
    if (!block.hasBegun() || !(next.hasRole() || isNextKey)) {
      return false;
    }
    return !block.lastLine().hasRole() || block.lastLine().isGoal() != next.isGoal();
  }

  private @Nullable Shape expectedShape() {
    return size != null ? size : open.statedShape();
  }

  /**
   * Whether {@code --size} or a size line says how many cells to expect, and all are there.
   *
   * @param orOneShort whether all the rows will do, if they lack one cell between them
   */
  private boolean isFull(boolean orOneShort) {
    Shape shape = expectedShape();
    // Empty cells and rows such as "12" leave fewer symbols than cells, but not this many fewer.
    if (shape == null
        || !open.couldBeWhole()
        || open.symbols() + shape.rows() + shape.columns() < shape.cells()) {
      return false;
    }
    Layout layout = open.layout();
    int missing = shape.cells() - layout.cells().size();
    // Rows of two are left out, as they may be tiles such as 01.
    boolean hasAllRows =
        shape.columns() > 2 && !layout.isFlat() && layout.rows().size() == shape.rows();
    return missing <= (orOneShort && hasAllRows ? 1 : 0);
  }

  /** Takes a batch's next line, and gives the blocks that it completes. */
  List<Block> cut(Line line) {
    if (line.isEmpty()) {
      return close();
    }
    if (!line.hasContent()) {
      open.add(line);
      return List.of();
    }
    Block alone = Block.of(line);
    boolean standsAlone = standsAlone(alone);
    boolean endsSquares = side > 0 && open.isEmpty() && line.label() != null;
    List<Block> ended =
        standsAlone || endsSquares || isNewLabel(open, line) ? close() : new ArrayList<>();
    if (standsAlone) {
      ended.add(alone);
    } else {
      open.add(line);
      if (side == 0 && isFull(true)) {
        ended.addAll(close());
      } else if (side == 0
          && open.height() == Squares.ROWS_THAT_DECIDE
          && expectedShape() == null) {
        side = Squares.sideOf(open);
      }
      ended.addAll(takeSquares());
    }
    return ended;
  }

  private List<Block> takeSquares() {
    if (side == 0 || open.height() < side) {
      return List.of();
    }
    List<Block> squares = Squares.of(open, side);
    open = open.from(squares.size() * side);
    return squares;
  }

  /** Ends the open block. A JSON object's brace on a line of its own is no block. */
  List<Block> close() {
    if (side > 0) {
      open.markAsLeftOver();
    } else if (mayBeSquares()) {
      int found = Squares.sideOf(open);
      side = found > 0 && open.height() % found == 0 ? found : 0;
    }
    List<Block> ended = new ArrayList<>(takeSquares());
    side = 0;
    if (open.height() > 1 || (open.height() == 1 && !open.layout().isBrace())) {
      ended.add(open);
    }
    open = new Block();
    return ended;
  }

  private boolean mayBeSquares() {
    return open.height() >= 2 * Shape.MIN_SIDE
        && open.height() < Squares.ROWS_THAT_DECIDE
        && expectedShape() == null
        && !open.isBoardOfSomeShape();
  }

  private boolean standsAlone(Block alone) {
    Line line = alone.line(0);
    return (alone.layout().isOneLineBoard(size) && !isAnnounced(line, alone.layout()))
        || (line.kind() == Line.Kind.BINARY && open.isEmpty())
        || Comment.cutsABoard(line, size);
  }

  /** Whether a line that could be a board by itself is what a size line said would come. */
  private boolean isAnnounced(Line next, Layout alone) {
    if (open.symbols() > 0 && !open.hasBegun()) {
      Shape shape = open.plus(next).layout().statedShape();
      return shape != null && (alone.width() == shape.columns() || alone.width() == shape.cells());
    }
    Shape shape = open.statedShape();
    return shape != null && alone.isRowOf(shape);
  }

  /** Takes a typist's next line. */
  void follow(Line line) {
    if (line.hasContent()) {
      if (isNewLabel(open, line) || (awaitsStart() && looksWhole())) {
        open = new Block();
        isFirstBoard = false;
        spacedLines = 0;
      }
      spacedLines += emptyLines > 0 && !open.isEmpty() ? 1 : 0;
      open.add(line);
    }
    emptyLines = line.isEmpty() ? emptyLines + 1 : 0;
  }

  boolean isFirstBoard() {
    return isFirstBoard;
  }

  /** Whether the typist has given a start that looks whole, or a second board that does. */
  boolean hasAllBoards() {
    return !open.isEmpty() && !awaitsStart() && looksWhole();
  }

  /**
   * Whether a typed row differs in length from the first, so that no further line can help. A first
   * line of two numbers may be a size line. An empty cell may turn out to be a margin. A goal may
   * have its start below it.
   */
  boolean hasRaggedRow() {
    if (open.height() < 2
        || open.isGoal()
        || !open.couldBeWhole()
        || open.line(0).symbols().size() <= 2) {
      return false;
    }
    Layout layout = open.layout();
    return layout.cells().size() == Token.symbols(layout.cells()).size()
        && ShapeFinder.raggedRow(layout) != null;
  }

  /** Whether the typist has ended the text, whole or not. */
  boolean hasTwoEmptyLines() {
    return !open.isEmpty() && emptyLines >= 2 + spacing();
  }

  private boolean awaitsStart() {
    return open.isGoal() && isFirstBoard;
  }

  /** Goes by shape alone where it can, so that a typo gets its error and not a wait. */
  private boolean looksWhole() {
    if (expectedShape() != null) {
      return isFull(false);
    }
    boolean isSetOff = emptyLines == 1 + spacing();
    if (!open.couldBeWhole() || (open.isColumn() && !isSetOff)) {
      return false;
    }
    boolean marksItsRows = open.height() == 1 && open.layout().rows().size() > 1;
    // 0 1 2 3 is a valid board, but may as well begin a 4x4 with an empty line after every row.
    boolean mayBeARow = open.height() == 1 && open.line(0).symbols().size() == 4;
    return marksItsRows
        || open.layout().isSquare()
        || (isSetOff && !mayBeARow && open.isBoard(null));
  }

  /** If every row is followed by an empty line, it takes one more of them to end the board. */
  private int spacing() {
    return spacedLines > 0 && spacedLines == open.height() - 1 ? 1 : 0;
  }
}
