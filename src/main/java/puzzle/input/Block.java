package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Lines that belong together, as those of one board do. Running counts tell when it could be whole,
 * and only then is it laid out, so time stays linear in its length.
 */
final class Block {
  /** The lines of the tallest grid: its rows, a size line and two brackets. */
  static final int MOST_GRID_LINES = Shape.MAX_SIDE + 3;

  /** The lines of any board, even one with a line for each tile and each bracket. */
  static final int MOST_LINES = MOST_GRID_LINES * Shape.MAX_SIDE;

  /** Lines beyond this many that hold symbols are not kept: the text is in error without them. */
  private static final int MOST_KEPT = 1000;

  /** A size line holds no more. */
  private static final int MOST_SYMBOLS_BEFORE_A_BOARD = 2;

  /** Only those with content. */
  private final List<Line> lines = new ArrayList<>();

  private int linesWithSymbols;
  private int symbols;
  private int openBrackets;
  private boolean isGoal;

  /** The last line, with content or without, whose comment may have been meant as cells. */
  private @Nullable Line doubtful;

  /** Made when it is first asked for, and dropped when a line is added. */
  private @Nullable Layout layout;

  /** The shape that a size line gives, and how many lines it was worked out from. */
  private @Nullable Shape stated;

  private int statedFrom;

  static Block of(Line line) {
    Block block = new Block();
    block.add(line);
    return block;
  }

  void add(Line line) {
    doubtful = line.hasDoubtfulComment() ? line : doubtful;
    if (!line.hasContent() || linesWithSymbols >= MOST_KEPT) {
      return;
    }
    isGoal |= line.isGoal() && !hasBegun();
    int before = symbols;
    for (Token token : line.tokens()) {
      if (token.kind() == Token.Kind.SYMBOL) {
        symbols += token.isRun() && !SizeLine.isProduct(token) ? token.text().length() : 1;
      } else if (token.isBracket()) {
        openBrackets += token.kind() == Token.Kind.OPEN ? 1 : -1;
      }
    }
    linesWithSymbols += symbols > before ? 1 : 0;
    lines.add(line);
    layout = null;
  }

  /** The first so many lines. */
  Block upTo(int end) {
    return part(lines.subList(0, end));
  }

  /** All lines but the first so many. */
  Block from(int start) {
    return part(lines.subList(start, lines.size()));
  }

  /** A block with one more line; this one stays as it is. */
  Block plus(Line line) {
    Block longer = part(lines);
    longer.add(line);
    return longer;
  }

  private Block part(List<Line> kept) {
    Block part = new Block();
    part.doubtful = doubtful == null || doubtful.hasContent() ? null : doubtful;
    for (Line line : kept) {
      part.add(line);
    }
    return part;
  }

  int height() {
    return lines.size();
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  Line line(int index) {
    return lines.get(index);
  }

  /** What another block must be given to become like this one. */
  List<Line> lines() {
    List<Line> all = new ArrayList<>(lines);
    if (doubtful != null && !doubtful.hasContent()) {
      all.add(0, doubtful);
    }
    return all;
  }

  Line lastLine() {
    return lines.get(lines.size() - 1);
  }

  @Nullable Line doubtfulLine() {
    return doubtful;
  }

  /** About how many cells it has. A symbol such as {@code *13} counts as three. */
  int symbols() {
    return symbols;
  }

  /** Its role: a block that is not labelled as the goal is a start. */
  boolean isGoal() {
    return isGoal;
  }

  /** Whether there is more than a size line. */
  boolean hasBegun() {
    return symbols > MOST_SYMBOLS_BEFORE_A_BOARD || linesWithSymbols > 1;
  }

  boolean hasOpenBracket() {
    return openBrackets > 0;
  }

  /** Whether its brackets are closed, and it has no more lines than a board can. */
  boolean couldBeWhole() {
    return lines.size() <= MOST_LINES && !hasOpenBracket();
  }

  /**
   * Whether a shape is expected, and all its cells are there.
   *
   * @param orOneShort whether all the rows will do, if they lack one cell between them
   */
  boolean isFull(@Nullable Shape shape, boolean orOneShort) {
    // Empty cells and rows such as "12" leave fewer symbols than cells, but not this many fewer.
    if (shape == null
        || !couldBeWhole()
        || symbols + shape.rows() + shape.columns() < shape.cells()) {
      return false;
    }
    int missing = shape.cells() - layout().cells().size();
    // Rows of two are left out, as they may be tiles such as 01.
    boolean hasAllRows =
        shape.columns() > 2 && !layout().isFlat() && layout().rows().size() == shape.rows();
    return missing <= (orOneShort && hasAllRows ? 1 : 0);
  }

  /** Whether it is too tall for a grid, and has no lines of brackets that could show its rows. */
  boolean isColumn() {
    return lines.size() > MOST_GRID_LINES && lines.size() == linesWithSymbols;
  }

  /** The shape that its size line gives, if it has one and the rows bear it out. */
  @Nullable Shape statedShape() {
    int telling = Math.min(lines.size(), MOST_GRID_LINES);
    if (statedFrom < telling) {
      boolean mayHaveSizeLine = lines.get(0).symbols().size() <= MOST_SYMBOLS_BEFORE_A_BOARD;
      stated = mayHaveSizeLine ? Layout.of(lines.subList(0, telling)).statedShape() : null;
      statedFrom = telling;
    }
    return stated;
  }

  Layout layout() {
    if (layout == null) {
      layout = Layout.of(lines);
    }
    return layout;
  }

  Parsed parse(@Nullable Shape size) {
    return Parsed.of(layout(), size);
  }

  boolean isBoard(@Nullable Shape size) {
    return parse(size).fault() == null;
  }

  /** Whether it is a board, if need be with the right {@code --size}. */
  boolean isBoardOfSomeShape() {
    return isBoard(ShapeFinder.anyFor(layout()));
  }
}
