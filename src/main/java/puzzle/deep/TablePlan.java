package puzzle.deep;

import puzzle.board.Shape;

/**
 * Which tables a board deserves. That depends on its own search alone, and never on what is already
 * built, so no count depends on other boards or on threads.
 *
 * @param inBatch whether other boards are likely to share the cost of building
 */
record TablePlan(long heapBytes, boolean inBatch) {
  /** A cell's number must fit in four bits. */
  private static final int MOST_CELLS = 16;

  /**
   * Six-tile tables take 32 MiB a goal and five-tile ones 3 MiB. These heaps hold them for every
   * shape at once, as a batch of mixed shapes needs.
   */
  private static final long HEAP_FOR_SIX = 320L << 20;

  private static final long HEAP_FOR_FIVE = 48L << 20;

  /** Up to 3x3 a table takes milliseconds, and only a board this close to its goal goes without. */
  private static final int EASY_BOUND = 10;

  /** How many tiles a group should have at this point of the search, or 0 for no tables. */
  int groupSize(Shape shape, int bound, long generated) {
    if (shape.cells() > MOST_CELLS || heapBytes < HEAP_FOR_FIVE) {
      return 0;
    }
    if (shape.cells() <= ExactTable.MOST_CELLS) {
      return bound > EASY_BOUND ? shape.cells() - 1 : 0;
    }
    int largest = shape.cells() > 12 && heapBytes >= HEAP_FOR_SIX ? 6 : 5;
    // A board whose bound is as high as a random one's will most likely need millions of states.
    double hardness = bound / meanManhattanDistance(shape);
    boolean looksRandom = hardness > 1.15;
    if (!inBatch) {
      return generated > entries(shape, largest) / (looksRandom ? 2048 : 8) ? largest : 0;
    }
    if (looksRandom || generated > 30_000) {
      return largest;
    }
    return hardness > 0.8 || generated > 3000 ? 5 : 0;
  }

  private static long entries(Shape shape, int groupSize) {
    long entries = 1;
    for (int placed = 0; placed < groupSize; placed++) {
      entries *= shape.cells() - placed;
    }
    return entries;
  }

  /** Two random places in a line of n cells are (n - 1/n) / 3 apart on average. */
  private static double meanManhattanDistance(Shape shape) {
    double rows = shape.rows();
    double columns = shape.columns();
    return (shape.cells() - 1) * (rows - 1 / rows + columns - 1 / columns) / 3;
  }
}
