package puzzle.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rows and columns of a board, with its neighbor tables. There is one instance for each size,
 * shared by all boards of that size.
 */
@SuppressWarnings("EnumOrdinal") // a move's ordinal only indexes a table that is built from it
public final class Shape {
  public static final int MIN_SIDE = 2;
  public static final int MAX_SIDE = 16;

  private static final int OFF_BOARD = -1;
  private static final int MOVES = Move.values().length;
  private static final Map<Integer, Shape> INSTANCES = new ConcurrentHashMap<>();

  private final int rows;
  private final int columns;
  private final int[] rowOf;
  private final int[] columnOf;

  /** For each cell, the moves that keep a blank there on the board, in the usual order. */
  private final List<List<Move>> movesFrom = new ArrayList<>();

  /** The same moves, with a bit for each. */
  private final int[] moveBits;

  /** For each cell and each move that may lead there, those moves less the one that leads back. */
  private final List<List<Move>> movesOnward = new ArrayList<>();

  /** For each cell, where each of its moves leads. */
  private final int[][] neighbors;

  /** For each cell and each of the four moves, where it leads, or {@link #OFF_BOARD}. */
  private final int[][] targets;

  private Shape(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    rowOf = new int[rows * columns];
    columnOf = new int[rows * columns];
    moveBits = new int[rows * columns];
    neighbors = new int[rows * columns][];
    targets = new int[rows * columns][MOVES];
    for (int cell = 0; cell < rows * columns; cell++) {
      rowOf[cell] = cell / columns;
      columnOf[cell] = cell % columns;
      List<Move> moves = new ArrayList<>();
      int[] beside = new int[MOVES];
      for (Move move : Move.values()) {
        int target = step(cell, move);
        targets[cell][move.ordinal()] = target;
        if (target != OFF_BOARD) {
          beside[moves.size()] = target;
          moves.add(move);
          moveBits[cell] |= move.bit();
        }
      }
      movesFrom.add(List.copyOf(moves));
      neighbors[cell] = Arrays.copyOf(beside, moves.size());
      for (Move last : Move.values()) {
        List<Move> onward = new ArrayList<>(moves);
        onward.remove(last.opposite());
        movesOnward.add(List.copyOf(onward));
      }
    }
  }

  /** The shape of that size, which must be {@linkplain #isSupported supported}. */
  public static Shape of(int rows, int columns) {
    if (!isSupported(rows, columns)) {
      throw new IllegalArgumentException("unsupported shape " + rows + "x" + columns);
    }
    int key = rows * MAX_SIDE + columns;
    Shape known = INSTANCES.get(key);
    if (known != null) {
      return known;
    }
    INSTANCES.putIfAbsent(key, new Shape(rows, columns));
    return of(rows, columns);
  }

  public static boolean isSupported(int rows, int columns) {
    return Math.min(rows, columns) >= MIN_SIDE && Math.max(rows, columns) <= MAX_SIDE;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int cells() {
    return rowOf.length;
  }

  public int rowOf(int cell) {
    return rowOf[cell];
  }

  public int columnOf(int cell) {
    return columnOf[cell];
  }

  /** The rows plus the columns that lie between two cells. */
  public int distance(int from, int to) {
    return Math.abs(rowOf[from] - rowOf[to]) + Math.abs(columnOf[from] - columnOf[to]);
  }

  /** The legal moves of a blank in this cell, in the order of {@link Move}. */
  public List<Move> movesFrom(int cell) {
    return movesFrom.get(cell);
  }

  /** The moves from a cell that the blank has just entered, less the one that undoes the last. */
  public List<Move> movesOnward(int cell, Move last) {
    return movesOnward.get(cell * MOVES + last.ordinal());
  }

  public int neighborCount(int cell) {
    return neighbors[cell].length;
  }

  /** One of the cells beside this one. They are in the order of {@link #movesFrom}. */
  public int neighbor(int cell, int index) {
    return neighbors[cell][index];
  }

  int moveBits(int cell) {
    return moveBits[cell];
  }

  /** The cell that a legal move leads to. */
  int neighbor(int cell, Move move) {
    int target = targets[cell][move.ordinal()];
    if (target == OFF_BOARD) {
      throw new IllegalArgumentException("cell " + cell + " of " + this + " has no move " + move);
    }
    return target;
  }

  private int step(int cell, Move move) {
    int row = rowOf[cell] + move.rowStep;
    int column = columnOf[cell] + move.columnStep;
    boolean onBoard = row >= 0 && row < rows && column >= 0 && column < columns;
    return onBoard ? row * columns + column : OFF_BOARD;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
