package puzzle.input;

import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** Follows a typist until the board looks whole. A label of a start or a goal begins another. */
final class Segmenter {
  private final @Nullable Shape size;

  /** The lines since the last board ended. */
  private Block open = new Block();

  private boolean isFirstBoard = true;

  /** The empty lines that have just been typed. */
  private int emptyLines;

  /** How many of the open block's lines came after an empty line, not counting its first. */
  private int spacedLines;

  Segmenter(@Nullable Shape size) {
    this.size = size;
  }

  /** Whether the line's label begins another board. A label on every row does not. */
  static boolean isNewLabel(Block block, Line next) {
    boolean isNextKey = block.isGoal() && block.hasOpenBracket() && next.label() != null;
    if (!block.hasBegun() || !(next.hasRole() || isNextKey)) {
      return false;
    }
    return !block.lastLine().hasRole() || block.lastLine().isGoal() != next.isGoal();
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
   * Whether a typed row differs in length from the first, so that no further line can help. An
   * empty cell may turn out to be a margin. A goal may have its start below it.
   */
  boolean hasRaggedRow() {
    if (open.height() < 2
        || open.symbols() == 0
        || open.isGoal()
        || !open.couldBeWhole()
        || mayYetBeEven()) {
      return false;
    }
    Layout layout = open.layout();
    return layout.cells().size() == Token.symbols(layout.cells()).size()
        && ShapeFinder.raggedRow(layout) != null;
  }

  /** Whether the lines may be one tile each, or the first may still prove to be a size line. */
  private boolean mayYetBeEven() {
    Block first = open.upTo(1);
    // Below a size line with a space in it, each semicolon ends a row.
    boolean endsInOneTile =
        Block.of(open.lastLine()).symbols() <= 1 || open.lastLine().raw().contains(";");
    boolean isProduct = first.symbols() == 1 && SizeLine.isProduct(first.line(0).symbols().get(0));
    return (endsInOneTile && !first.hasBegun()) || (isProduct && open.layout().sizeLine() == null);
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
    Shape expected = size != null ? size : open.statedShape();
    if (expected != null) {
      return open.isFull(expected, false);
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
