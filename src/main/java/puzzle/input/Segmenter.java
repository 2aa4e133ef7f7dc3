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
 *   <li>a typist is {@linkplain #follow followed} until the board looks whole;
 *   <li>a text that has been read is {@linkplain #split split} only between a start and its goal.
 * </ul>
 */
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

  Block open() {
    return open;
  }

  /** Whether the line's label begins another board. A label on every row does not. */
  private static boolean isNewLabel(Block block, Line next) {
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
    List<Block> ended = standsAlone || isNewLabel(open, line) ? close() : new ArrayList<>();
    if (standsAlone) {
      ended.add(alone);
    } else {
      open.add(line);
      if (isFull(true)) {
        ended.addAll(close());
      }
    }
    return ended;
  }

  /** Ends the open block. A JSON object's brace on a line of its own is no block. */
  List<Block> close() {
    List<Block> ended = new ArrayList<>();
    if (open.height() > 1 || (open.height() == 1 && !open.layout().isBrace())) {
      ended.add(open);
    }
    open = new Block();
    return ended;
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

  /** One if an empty line follows every row, so that it takes one more to mean anything. */
  private int spacing() {
    return spacedLines > 0 && spacedLines == open.height() - 1 ? 1 : 0;
  }

  /** The text as two blocks if exactly one of them is labelled as the goal, or else as one. */
  static List<Block> split(Block text) {
    if (!namesAGoal(text) || text.isBoardOfSomeShape()) {
      return List.of(text);
    }
    int seam = seam(text);
    Block upper = text.upTo(seam);
    Block lower = text.from(seam);
    boolean isPair = !lower.isEmpty() && upper.isGoal() != lower.isGoal();
    return isPair ? List.of(upper, lower) : List.of(text);
  }

  /**
   * The first of a gap, a label, the first line's end and the first board's end that has a board on
   * either side. A label will not always do: a start needs none, and a size line may stand above
   * it. The first board's last line may be the second's size line, which has the better claim.
   */
  private static int seam(Block text) {
    int label = firstNewLabel(text);
    int gap = firstBreak(text);
    int end = endOfFirst(text);
    int aboveSizeLine = end > 0 && text.line(end - 1).symbols().size() == 1 ? end - 1 : end;
    for (int seam : new int[] {gap, label, 1, aboveSizeLine, end}) {
      if (isWhole(text.upTo(seam)) && isWhole(text.from(seam))) {
        return seam;
      }
    }
    return label < text.height() ? label : end > 0 ? end : gap;
  }

  /**
   * What to tell the user if the seam could lie a line higher or lower. Ten lines of one number
   * that begin and end with 3 are a size line and a board, or a board and the next one's size line.
   */
  static @Nullable String hint(Block text, int seam) {
    boolean hasSizeLine = text.upTo(seam).layout().sizeLine() != null;
    int other = hasSizeLine ? seam - 1 : seam + 1;
    Line line = text.line(Math.min(seam, other));
    boolean isDoubtful =
        line.label() == null
            && line.symbols().size() == 1
            && isWhole(text.upTo(other))
            && isWhole(text.from(other))
            && hasSizeLine != (text.upTo(other).layout().sizeLine() != null);
    String reading = hasSizeLine ? "a tile, not a size line" : "a size line, not a tile";
    String sentence = UserText.quote(line.raw().strip()) + " was taken for " + reading;
    return isDoubtful ? new InputException(line.number(), sentence).getMessage() : null;
  }

  /** How many lines the longest valid board at the start takes, or 0 if there is none. */
  static int endOfFirst(Block text) {
    int firstBreak = firstBreak(text);
    if (firstBreak > Block.MOST_GRID_LINES && isWhole(text.upTo(firstBreak))) {
      return firstBreak;
    }
    // Only a square with one tile a line is taller than a grid. It may have a size line.
    for (int side = Shape.MAX_SIDE; side * side > Block.MOST_GRID_LINES; side--) {
      for (int end = Math.min(side * side + 1, text.height()); end >= side * side; end--) {
        if (isWhole(text.upTo(end))) {
          return end;
        }
      }
    }
    int end = Math.min(text.height(), Block.MOST_GRID_LINES);
    while (end > 0 && !isWhole(text.upTo(end))) {
      end--;
    }
    return end;
  }

  /** Whether the block is a board, and does not end in the opening bracket of the next. */
  private static boolean isWhole(Block block) {
    return block.isBoardOfSomeShape()
        && (!block.lastLine().symbols().isEmpty()
            || block.lastLine().tokens().get(0).kind() != Token.Kind.OPEN);
  }

  private static boolean namesAGoal(Block text) {
    for (int i = 0; i < text.height(); i++) {
      if (text.line(i).isGoal()) {
        return true;
      }
    }
    return false;
  }

  /** The first line whose label begins another board; else the end. */
  private static int firstNewLabel(Block text) {
    Block first = new Block();
    int index = 0;
    while (index < text.height() && !isNewLabel(first, text.line(index))) {
      first.add(text.line(index++));
    }
    return index;
  }

  /** The first line, after some cells, that has a label or a gap above it; else the end. */
  private static int firstBreak(Block text) {
    boolean afterCells = false;
    for (int i = 0; i < text.height(); i++) {
      Line line = text.line(i);
      if (afterCells && (line.label() != null || line.number() > text.line(i - 1).number() + 1)) {
        return i;
      }
      afterCells |= !line.symbols().isEmpty();
    }
    return text.height();
  }
}
