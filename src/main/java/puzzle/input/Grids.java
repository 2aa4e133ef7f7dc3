package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Cuts a batch's rows into grids: at ruled lines, at labels, and where a size is reached. A ruled
 * line may also be part of a drawing, and a size line may count the boards. So the lines that
 * follow decide whether such a place is a cut.
 */
final class Grids {
  private final @Nullable Shape size;
  private final List<Entry> found;
  private Squares grid;

  /** The lines below a place that may be a cut. */
  private Block below = new Block();

  private boolean mayCutAtRule;
  private boolean mayCutAtSize;
  private boolean hasReachedSize;
  private boolean wasLabelled;
  private int rowsSinceRule;

  /** With {@code --size}: how many of the grid's lines stand above its last rule or label. */
  private int aboveRule;

  /** With {@code --size}: whether that was a label, which tells more than any later rule. */
  private boolean hasLabelInside;

  /** The records are added to that list. */
  Grids(@Nullable Shape size, List<Entry> found) {
    this.size = size;
    this.found = found;
    grid = new Squares(size);
  }

  Squares grid() {
    return grid;
  }

  /** The lines that may begin the next board, or else those of the present one. */
  Block open() {
    return below.isEmpty() ? grid.head() : below;
  }

  void add(Line line) {
    if (!line.hasContent() && (!line.isRule() || hasLabelInside)) {
      take(line);
    } else if (size != null) {
      addWithSize(line, size);
    } else if (line.hasContent()) {
      if (line.label() != null && !wasLabelled && open().hasBegun()) {
        end();
      }
      wasLabelled = line.label() != null;
      rowsSinceRule++;
      take(line);
    } else if (rowsSinceRule > 0) {
      addRule();
    }
  }

  private void addRule() {
    boolean isBelowSizeLine = mayCutAtSize && !below.isEmpty() && !below.hasBegun();
    int rowsOfGrid =
        grid.head().height() + below.height() - (grid.head().statedShape() == null ? 0 : 1);
    mayCutAtRule = Math.min(rowsSinceRule, rowsOfGrid) >= 2 && !isBelowSizeLine;
    rowsSinceRule = 0;
    if (mayCutAtRule || !mayCutAtSize) {
      joinBelow();
    }
  }

  /** A grid with a rule or a label inside may be the ends of two grids, unless another follows. */
  private void addWithSize(Line line, Shape shape) {
    boolean mayPart = line.isRule() || line.label() != null;
    if (hasReachedSize) {
      Block full = grid.head();
      boolean isSizeLine = shape.equals(Block.of(line).plus(full.lastLine()).statedShape());
      int end = mayPart || isSizeLine ? full.height() : aboveRule;
      found.add(Entry.of(full.upTo(end), shape));
      beginGrid();
      full.from(end).lines().forEach(grid::add);
    }
    if (mayPart && grid.head().symbols() > 0) {
      aboveRule = grid.head().height();
      hasLabelInside = !line.isRule();
    }
    grid.add(line);
    hasReachedSize = grid.head().isFull(shape, true);
    if (hasReachedSize && aboveRule <= (grid.head().layout().sizeLine() == null ? 0 : 1)) {
      end();
    }
  }

  private void take(Line line) {
    if (!mayCutAtRule && !mayCutAtSize) {
      append(line);
      return;
    }
    below.add(line);
    if ((mayCutAtRule && below.height() == 2) || below.statedShape() != null) {
      Block next = below;
      below = new Block();
      end();
      next.lines().forEach(this::take);
    } else if (below.height() > Block.MOST_GRID_LINES) {
      joinBelow();
    }
  }

  private void append(Line line) {
    grid.add(line);
    if (line.hasContent()) {
      mayCutAtSize = !hasReachedSize && grid.head().isFull(grid.head().statedShape(), true);
      hasReachedSize |= mayCutAtSize;
    }
  }

  /** The place was no cut. */
  private void joinBelow() {
    below.lines().forEach(this::append);
    below = new Block();
  }

  /** Ends the present grid, with all the lines so far. */
  void end() {
    joinBelow();
    found.addAll(size == null || grid.isTooLongForABoard() ? grid.end() : grid.asOneBoard());
    beginGrid();
  }

  private void beginGrid() {
    grid = new Squares(size);
    mayCutAtRule = false;
    mayCutAtSize = false;
    hasReachedSize = false;
    aboveRule = 0;
    hasLabelInside = false;
  }
}
