package puzzle.deep;

import puzzle.board.Board;
import puzzle.board.Shape;

/** Splits a goal's cells into the groups that get a table each, and finds its mirror line. */
final class Partition {
  /** The 6-6-3 groups of a 4x4 goal whose blank is in cell 0. */
  private static final int[] CELLS_OF_663 = {1, 4, 5, 8, 9, 12, 2, 3, 6, 7, 10, 11, 13, 14, 15};

  private Partition() {}

  /** All cells but the blank's, in such an order that those near in it are near on the board. */
  static int[] cellsInGroupOrder(Board goal) {
    Shape shape = goal.shape();
    int blank = flipped(goal, goal.blank());
    int[] cells = new int[shape.cells() - 1];
    for (int i = 0; i < cells.length; i++) {
      int cell =
          shape.rows() == 4 && shape.columns() == 4 ? CELLS_OF_663[i] : alongShape(shape, i + 1);
      cells[i] = flipped(goal, cell == blank ? 0 : cell);
    }
    return cells;
  }

  /**
   * Where each cell lands when the board is reflected in a diagonal through the goal's blank. If
   * there is no such diagonal, each cell stays where it is.
   */
  static int[] mirror(Board goal) {
    Shape shape = goal.shape();
    int blank = flipped(goal, goal.blank());
    boolean exists = shape.rows() == shape.columns() && shape.rowOf(blank) == shape.columnOf(blank);
    int[] mirror = new int[shape.cells()];
    for (int cell = 0; cell < mirror.length; cell++) {
      int turned = flipped(goal, cell);
      int transposed = shape.columnOf(turned) * shape.columns() + shape.rowOf(turned);
      mirror[cell] = exists ? flipped(goal, transposed) : cell;
    }
    return mirror;
  }

  /** The cell at this place when going across the short side and then along the long one. */
  private static int alongShape(Shape shape, int place) {
    return shape.rows() >= shape.columns()
        ? place
        : place % shape.rows() * shape.columns() + place / shape.rows();
  }

  /** The cell after the flips that bring the goal's blank into the top left quarter, or back. */
  private static int flipped(Board goal, int cell) {
    Shape shape = goal.shape();
    int row = shape.rowOf(cell);
    int column = shape.columnOf(cell);
    if (2 * shape.rowOf(goal.blank()) >= shape.rows()) {
      row = shape.rows() - 1 - row;
    }
    if (2 * shape.columnOf(goal.blank()) >= shape.columns()) {
      column = shape.columns() - 1 - column;
    }
    return row * shape.columns() + column;
  }
}
