package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Rows of a batch that nothing parts. They are one board, or squares that follow each other with no
 * gap. One missing row would shift all the squares below it, and a shifted square is often a valid
 * board. So nothing is answered until the last row shows that they divide evenly.
 */
final class Squares {
  private static final long MOST_SQUARES = 1_000_000;
  private static final String ADVICE =
      "put an empty line between the boards, or give --size RxC if they are not square";

  /** With {@code --size}, the "squares" have that shape. */
  private final @Nullable Shape size;

  /** The first lines. They are divided once they are too many for one board, or at the end. */
  private final Block head = new Block();

  private final List<Entry> squares = new ArrayList<>();
  private Block square = new Block();
  private int side;
  private long rows;
  private int lastLine;
  private boolean hasValidSquare;

  /** The fault of the first bad square. */
  private @Nullable InputException misfit;

  /** Whether the rows are known not to divide. No more squares are read then. */
  private boolean isSpoiled;

  Squares(@Nullable Shape size) {
    this.size = size;
  }

  Block head() {
    return head;
  }

  boolean isTooLongForABoard() {
    return head.height() > Block.MOST_LINES;
  }

  boolean isSpoiled() {
    return isSpoiled;
  }

  /** Throws if the rows are too many to hold. */
  void add(Line line) {
    lastLine = line.hasContent() ? line.number() : lastLine;
    if (isTooLongForABoard()) {
      take(line);
      return;
    }
    head.add(line);
    if (isTooLongForABoard()) {
      divideHead();
    }
  }

  private void divideHead() {
    Shape stated = head.statedShape();
    Block body = withoutSizeLine();
    side = size != null ? size.rows() : usualWidth(body);
    isSpoiled = side == 0 || (stated != null && stated.cells() != side * side);
    body.lines().forEach(this::take);
  }

  private Block withoutSizeLine() {
    return head.statedShape() == null ? head : head.from(1);
  }

  /** The number of cells that most rows have, or 0. A typo in one square must spoil no other. */
  private static int usualWidth(Block block) {
    int[] rowsByWidth = new int[Shape.MAX_SIDE + 1];
    for (int i = 0; i < block.height(); i++) {
      int width = Block.of(block.line(i)).layout().width();
      if (Shape.isSupported(width, width) && 2 * ++rowsByWidth[width] > block.height()) {
        return width;
      }
    }
    return 0;
  }

  private void take(Line line) {
    if (line.hasContent() && ++rows > MOST_SQUARES * Math.max(side, 1)) {
      throw new InputException(
          head.line(0).number(),
          "over a million grids follow with no gap, so nothing from here on is read; " + ADVICE);
    } else if (isSpoiled) {
      return;
    }
    square.add(line);
    if (square.height() == side) {
      Entry entry = Entry.of(square, size);
      hasValidSquare |= entry.fault() == null;
      if (entry.fault() != null) {
        isSpoiled = misfit != null || isPartOfATallerBoard();
        misfit = misfit == null ? entry.fault() : misfit;
      }
      squares.add(entry);
      square = new Block();
    }
  }

  /**
   * {@code 0 1/2 3/4 5/6 q} begins with a valid square, but has a row of tiles too large for one.
   */
  private boolean isPartOfATallerBoard() {
    int large = 0;
    for (Line line : square.lines()) {
      for (Token cell : Block.of(line).layout().cells()) {
        large += cell.value() >= side * side ? 1 : 0;
      }
    }
    return size == null && large >= side;
  }

  /** The record of all the lines together. A brace of JSON on a line of its own gets none. */
  List<Entry> asOneBoard() {
    boolean isNothing = head.isEmpty() || (head.height() == 1 && head.layout().isBrace());
    return isNothing ? List.of() : List.of(Entry.of(head, size));
  }

  /** The records, once the last row has come. */
  List<Entry> end() {
    if (!isTooLongForABoard()) {
      List<Entry> one = asOneBoard();
      if (one.isEmpty() || one.get(0).fault() == null) {
        return one;
      }
      divideHead();
    }
    if (square.isEmpty() && !isSpoiled && squares.size() > 1) {
      return squares;
    }
    return List.of(
        Entry.of(hasValidSquare ? withoutSizeLine() : head, new Parsed(null, commonFault()), size));
  }

  /** If no square is valid, the rows may as well be one board with a typo. */
  private InputException commonFault() {
    InputException asOneBoard = head.parse(size).fault();
    if (asOneBoard != null && !hasValidSquare) {
      boolean mayBeSeveral =
          size == null && side > 0 && head.layout().rows().size() > Math.max(side, 3);
      return mayBeSeveral && !head.isBoardOfSomeShape()
          ? asOneBoard.adding("if these rows are not one board, " + ADVICE)
          : asOneBoard;
    }
    int leftOver = square.isEmpty() ? lastLine : square.line(0).number();
    String all = "lines " + head.line(0).number() + " to " + lastLine;
    return new InputException(
        misfit != null ? misfit.line() : leftOver,
        "the rows stop making whole boards here, so " + all + " get no answer; " + ADVICE);
  }
}
