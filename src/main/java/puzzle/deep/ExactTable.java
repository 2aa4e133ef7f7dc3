package puzzle.deep;

import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * The true distance of every solvable board of up to 9 cells, by breadth-first search from the
 * goal. With it, IDA* walks straight down a shortest path.
 *
 * <p>A board's index has a digit for the cell of the blank and of each tile, so a slide changes it
 * by a simple sum. The last two tiles need no digit: parity tells which way round they lie.
 */
final class ExactTable implements Tables {
  static final int MOST_CELLS = 9;

  /** The value of each tile's digit, the blank's first. */
  private final int[] weight;

  /** The distance plus one, so that 0 means not reached. */
  private final byte[] table;

  ExactTable(Board goal) {
    int cells = goal.shape().cells();
    weight = new int[cells];
    int size = 1;
    int solvable = 1;
    for (int tile = 0; tile < cells - 2; tile++) {
      weight[tile] = size;
      size *= cells;
      solvable *= cells - tile;
    }
    table = new byte[size];
    fill(goal, solvable);
  }

  /** The queue holds each board as its key, which has four bits a cell, and as its index. */
  private void fill(Board goal, int boards) {
    Shape shape = goal.shape();
    long[] keys = new long[boards];
    int[] indexes = new int[boards];
    keys[0] = goal.key();
    indexes[0] = indexOf(goal);
    table[indexes[0]] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
      int blank = indexes[head] % shape.cells();
      for (int i = 0; i < shape.neighborCount(blank); i++) {
        int from = shape.neighbor(blank, i);
        long tile = (keys[head] >>> (4 * from)) & 0xF;
        int next = indexes[head] + change((int) tile, from, blank);
        if (table[next] == 0) {
          table[next] = (byte) (table[indexes[head]] + 1);
          keys[tail] = keys[head] - (tile << (4 * from)) + (tile << (4 * blank));
          indexes[tail++] = next;
        }
      }
    }
  }

  private int indexOf(Board board) {
    int index = 0;
    for (int cell = 0; cell < weight.length; cell++) {
      index += cell * weight[board.tileAt(cell)];
    }
    return index;
  }

  private int change(int tile, int from, int to) {
    return (to - from) * (weight[tile] - weight[Board.BLANK]);
  }

  @Override
  public Estimator follow(Board start) {
    return new Estimator() {
      private int index = indexOf(start);

      @Override
      public String name() {
        return "a table of true distances";
      }

      @Override
      public int estimate() {
        return table[index] - 1;
      }

      @Override
      public void slide(int tile, int from, int to) {
        index += change(tile, from, to);
      }
    };
  }
}
