package puzzle.deep;

import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * Manhattan distance plus linear conflicts. Tiles in their home row cannot pass each other within
 * it, so all but a longest run that is already in order must step out and back: two more moves
 * each. Likewise in columns. Counting conflicting pairs instead would overestimate.
 */
final class LinearConflicts implements Estimator {
  private final Shape shape;
  private final int[] home;
  private final int[] tiles;

  /** The extra moves that each row and each column now costs. */
  private final int[] rowCost;

  private final int[] columnCost;

  /** The Manhattan distance plus all those costs. */
  private int estimate;

  LinearConflicts(Board start, Board goal, int manhattanDistance) {
    shape = start.shape();
    home = goal.cellsByTile();
    tiles = start.tilesByCell();
    rowCost = new int[shape.rows()];
    columnCost = new int[shape.columns()];
    estimate = manhattanDistance;
    for (int row = 0; row < shape.rows(); row++) {
      recountRow(row);
    }
    for (int column = 0; column < shape.columns(); column++) {
      recountColumn(column);
    }
  }

  @Override
  public String name() {
    return "Manhattan distance plus linear conflicts";
  }

  @Override
  public int estimate() {
    return estimate;
  }

  /** Only a line that the tile leaves or enters can change, and only if its home is there. */
  @Override
  public void slide(int tile, int from, int to) {
    tiles[to] = tile;
    tiles[from] = Board.BLANK;
    if (shape.columnOf(from) == shape.columnOf(to)) {
      int row = shape.rowOf(home[tile]);
      if (moveAcross(shape.rowOf(from), shape.rowOf(to), row)) {
        recountRow(row);
      }
    } else {
      int column = shape.columnOf(home[tile]);
      if (moveAcross(shape.columnOf(from), shape.columnOf(to), column)) {
        recountColumn(column);
      }
    }
  }

  /**
   * Updates the distance for a step between two lines, and says whether either is the home line.
   */
  private boolean moveAcross(int fromLine, int toLine, int homeLine) {
    estimate += Math.abs(toLine - homeLine) - Math.abs(fromLine - homeLine);
    return fromLine == homeLine || toLine == homeLine;
  }

  private void recountRow(int row) {
    int present = 0;
    int runEnds = 0;
    for (int cell = row * shape.columns(); cell < (row + 1) * shape.columns(); cell++) {
      if (tiles[cell] != Board.BLANK && shape.rowOf(home[tiles[cell]]) == row) {
        present++;
        runEnds = extendRuns(runEnds, shape.columnOf(home[tiles[cell]]));
      }
    }
    setCost(rowCost, row, present, runEnds);
  }

  private void recountColumn(int column) {
    int present = 0;
    int runEnds = 0;
    for (int cell = column; cell < tiles.length; cell += shape.columns()) {
      if (tiles[cell] != Board.BLANK && shape.columnOf(home[tiles[cell]]) == column) {
        present++;
        runEnds = extendRuns(runEnds, shape.rowOf(home[tiles[cell]]));
      }
    }
    setCost(columnCost, column, present, runEnds);
  }

  private void setCost(int[] costs, int line, int present, int runEnds) {
    int cost = 2 * (present - Integer.bitCount(runEnds));
    estimate += cost - costs[line];
    costs[line] = cost;
  }

  /**
   * One step of finding a longest increasing subsequence. The set has a bit for each length found
   * so far: the lowest place at which a run of that length can end.
   */
  private static int extendRuns(int runEnds, int place) {
    int nextHigher = Integer.lowestOneBit(runEnds & (-1 << place));
    return (runEnds ^ nextHigher) | (1 << place);
  }
}
