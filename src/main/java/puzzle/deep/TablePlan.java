package puzzle.deep;

import java.util.Optional;
import puzzle.board.Shape;

/**
 * Which pattern databases suit a shape and a heap, and when they are worth building.
 *
 * @param shape the shape of the boards
 * @param groupSize the most tiles in one table
 */
record TablePlan(Shape shape, int groupSize) {
  /** A cell's number must fit in four bits. */
  private static final int MOST_CELLS = 16;

  /**
   * Six-tile tables take 32 MiB a goal and five-tile ones 3 MiB. These heaps hold them for every
   * shape at once, as a batch of mixed shapes needs.
   */
  private static final long HEAP_FOR_SIX = 320L << 20;

  private static final long HEAP_FOR_FIVE = 48L << 20;

  /**
   * Up to 3x3 the tables take milliseconds, and only a board this close to its goal goes without.
   */
  private static final int EASY_BOUND = 10;

  static Optional<TablePlan> choose(Shape shape, long heapBytes) {
    if (shape.cells() > MOST_CELLS || heapBytes < HEAP_FOR_FIVE) {
      return Optional.empty();
    }
    boolean six = shape.cells() > 12 && heapBytes >= HEAP_FOR_SIX;
    return Optional.of(new TablePlan(shape, six ? 6 : 5));
  }

  /**
   * Whether to switch to tables, given the next bound and the states generated so far. A board
   * whose bound is as high as a random one's will most likely need millions more, so it switches
   * early.
   */
  boolean paysOff(int bound, long generated) {
    if (shape.cells() <= 9) {
      return bound > EASY_BOUND;
    }
    long entries = 1;
    for (int placed = 0; placed < groupSize; placed++) {
      entries *= Math.max(shape.cells() - placed, 1);
    }
    boolean looksRandom = bound > 1.15 * meanManhattanDistance();
    return generated > entries / (looksRandom ? 2048 : 8);
  }

  /** Two random places in a line of n cells are (n - 1/n) / 3 apart on average. */
  private double meanManhattanDistance() {
    double rows = shape.rows();
    double columns = shape.columns();
    return (shape.cells() - 1) * (rows - 1 / rows + columns - 1 / columns) / 3;
  }
}
