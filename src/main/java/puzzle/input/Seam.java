package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** Finds the place between a start and its goal, in a text that has been read whole. */
final class Seam {
  private Seam() {}

  /** The text as two blocks if exactly one of them is labelled as the goal, or else as one. */
  static List<Block> split(Block text) {
    if (!namesAGoal(text) || text.isBoardOfSomeShape()) {
      return List.of(text);
    }
    int seam = find(text);
    Block upper = text.upTo(seam);
    Block lower = text.from(seam);
    boolean isPair = !lower.isEmpty() && upper.isGoal() != lower.isGoal();
    return isPair ? List.of(upper, lower) : List.of(text);
  }

  /**
   * Where the second board begins. Several places are tried, and the first with a board on each
   * side wins. A label alone is not enough, since a start needs none and a size line may stand
   * above it. If a line could end the first board or give the size of the second, it is taken for
   * the size.
   */
  private static int find(Block text) {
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
   * A warning, if one line could belong to either board. Say ten lines hold one number each, and
   * the first and the last are 3. The first may be a size line, or the last may be the size line of
   * the next board.
   */
  static @Nullable String warning(Block text, int seam) {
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
    while (index < text.height() && !Segmenter.isNewLabel(first, text.line(index))) {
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
