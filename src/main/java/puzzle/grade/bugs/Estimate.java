package puzzle.grade.bugs;

import org.jspecify.annotations.Nullable;
import puzzle.board.Board;

/** A heuristic, right or wrong, that is a sum over the tiles. It counts in parts of a move. */
final class Estimate {
  /** What one tile adds. */
  enum Distance {
    MISPLACED(null),
    MANHATTAN(null),
    /** Both rows are fractions. */
    DIVIDED(Likeness.TRUE_DIVISION),
    /** Only the row of the tile's home is a fraction. */
    HOME_DIVIDED(Likeness.TRUE_DIVISION),
    SQUARED(Likeness.SQUARED),
    SWAPPED(Likeness.SWAPPED);

    /** Null if it is right. */
    final @Nullable Likeness flaw;

    Distance(@Nullable Likeness flaw) {
      this.flaw = flaw;
    }

    private int between(int cell, int home, int width) {
      int down = Math.abs(cell / width - home / width);
      int across = Math.abs(cell % width - home % width);
      return switch (this) {
        case MISPLACED -> cell == home ? 0 : width;
        case MANHATTAN -> width * (down + across);
        case DIVIDED -> Math.abs(cell - home) + width * across;
        case HOME_DIVIDED -> Math.abs(cell / width * width - home) + width * across;
        case SQUARED -> width * (down * down + across * across);
        case SWAPPED ->
            width * (Math.abs(cell / width - home % width) + Math.abs(cell % width - home / width));
      };
    }
  }

  /** How many parts make one move. It is the board's width, so no fraction is left over. */
  final int move;

  /** By tile, then by cell. */
  private final int[][] costs;

  Estimate(Distance distance, Board goal, boolean countsBlank) {
    move = goal.shape().columns();
    int[] homes = goal.cellsByTile();
    costs = new int[homes.length][homes.length];
    for (int tile = countsBlank ? 0 : 1; tile < homes.length; tile++) {
      for (int cell = 0; cell < homes.length; cell++) {
        costs[tile][cell] = distance.between(cell, homes[tile], move);
      }
    }
  }

  int of(Board board) {
    int sum = 0;
    for (int cell = 0; cell < costs.length; cell++) {
      sum += costs[board.tileAt(cell)][cell];
    }
    return sum;
  }
}
