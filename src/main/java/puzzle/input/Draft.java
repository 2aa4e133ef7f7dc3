package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * The lines of a board that is still being read, and the rules for where it ends. Running counts
 * say when it could be whole, and only then is it laid out, so time stays linear in its length.
 */
final class Draft {
  /** The lines of the tallest grid: its rows, a size line and two brackets. */
  static final int MOST_GRID_LINES = Shape.MAX_SIDE + 3;

  /** The lines of any board, even one with a line for each tile and each bracket. */
  private static final int MOST_LINES = MOST_GRID_LINES * Shape.MAX_SIDE;

  /** Lines beyond this many that hold symbols are not kept: the text is in error without them. */
  private static final int MOST_KEPT = 1000;

  /** A size line holds no more. */
  private static final int MOST_SYMBOLS_BEFORE_A_BOARD = 2;

  private final List<Line> lines = new ArrayList<>();
  private int linesWithSymbols;
  private int symbols;
  private int openBrackets;
  private boolean isGoal;

  /** The shape that a size line gives, and how many lines it was worked out from. */
  private @Nullable Shape stated;

  private int statedFrom;

  /** Takes the next line that has content. */
  void add(Line line) {
    if (!isEndless()) {
      isGoal |= line.isGoal() && !hasBegun();
      List<Token> added = line.symbols();
      for (Token symbol : added) {
        symbols += symbol.isRun() ? symbol.text().length() : 1;
      }
      for (Token token : line.tokens()) {
        openBrackets += token.kind() == Token.Kind.OPEN ? 1 : token.isBracket() ? -1 : 0;
      }
      linesWithSymbols += added.isEmpty() ? 0 : 1;
      lines.add(line);
    }
  }

  List<Line> lines() {
    return lines;
  }

  boolean isEndless() {
    return linesWithSymbols >= MOST_KEPT;
  }

  /** Whether the board is labelled as the goal. */
  boolean isGoal() {
    return isGoal;
  }

  /** Whether there is more than a size line. */
  private boolean hasBegun() {
    return symbols > MOST_SYMBOLS_BEFORE_A_BOARD || linesWithSymbols > 1;
  }

  /** Whether the line's label begins another board. A label on every row does not. */
  boolean endsBefore(Line next) {
    boolean isNextKey = isGoal && openBrackets > 0 && next.label() != null;
    if (!hasBegun() || !(next.hasRole() || isNextKey)) {
      return false;
    }
    Line last = lines.get(lines.size() - 1);
    return !last.hasRole() || last.isGoal() != next.isGoal();
  }

  /** Whether a line that could be a board by itself is what the size line announced. */
  boolean awaits(Line next, Layout alone) {
    if (symbols > 0 && !hasBegun()) {
      List<Line> withNext = new ArrayList<>(lines);
      withNext.add(next);
      Shape shape = Layout.of(withNext).expected();
      return shape != null && (alone.width() == shape.columns() || alone.width() == shape.cells());
    }
    Shape shape = expected(null);
    return shape != null && alone.isRowOf(shape);
  }

  /**
   * Whether {@code --size} or a size line says how many cells to expect, and all are there.
   *
   * @param orOneShort whether all the rows will do, if they lack one cell between them
   */
  boolean isFull(@Nullable Shape size, boolean orOneShort) {
    Shape shape = expected(size);
    // Empty cells and rows such as "12" leave fewer symbols than cells, but not this many fewer.
    if (shape == null || !isClosed() || symbols + shape.rows() + shape.columns() < shape.cells()) {
      return false;
    }
    Layout layout = Layout.of(lines);
    int missing = shape.cells() - layout.cells().size();
    // Rows of two are left out, as they may be tiles such as 01.
    boolean hasAllRows =
        shape.columns() > 2 && !layout.isFlat() && layout.rows().size() == shape.rows();
    return missing <= (orOneShort && hasAllRows ? 1 : 0);
  }

  /**
   * Whether a typist has finished. Goes by shape alone where it can, so that a typo gets its error
   * and not a wait.
   *
   * @param setOff whether an empty line follows
   */
  boolean looksWhole(@Nullable Shape size, boolean setOff) {
    if (expected(size) != null) {
      return isFull(size, false);
    }
    boolean mayShowItsRows = lines.size() <= MOST_GRID_LINES || lines.size() > linesWithSymbols;
    if (!isClosed() || !(setOff || mayShowItsRows)) {
      return false;
    }
    Layout layout = Layout.of(lines);
    boolean marksItsRows = lines.size() == 1 && layout.rows().size() > 1;
    // 0 1 2 3 is a valid board, but may as well begin a 4x4 with an empty line after every row.
    boolean mayBeARow = lines.size() == 1 && lines.get(0).symbols().size() == 4;
    return marksItsRows
        || layout.isSquare()
        || (setOff && !mayBeARow && new BoardText(lines).isValid(null));
  }

  private @Nullable Shape expected(@Nullable Shape size) {
    int telling = Math.min(lines.size(), MOST_GRID_LINES);
    if (size == null && statedFrom < telling) {
      boolean mayHaveSizeLine = lines.get(0).symbols().size() <= MOST_SYMBOLS_BEFORE_A_BOARD;
      stated = mayHaveSizeLine ? Layout.of(lines.subList(0, telling)).expected() : null;
      statedFrom = telling;
    }
    return size != null ? size : stated;
  }

  private boolean isClosed() {
    return lines.size() <= MOST_LINES && openBrackets <= 0;
  }
}
