package puzzle.search;

import puzzle.board.Shape;

/**
 * How many states a search may keep. Stopping at a computed number, and not at an {@code
 * OutOfMemoryError}, spares the long stall of a nearly full heap, harms no other thread, and gives
 * the same counts on every run with the same {@code -Xmx} and garbage collector. (Collectors differ
 * in how much of the heap they offer.)
 */
public final class Heap {
  private static final long BYTES = Runtime.getRuntime().maxMemory();

  /** The JVM needs about this much whatever is searched. */
  private static final long RESERVED_BYTES = 4L << 20;

  /** A node, its board and its entries in reached and the frontier. Big heaps use long pointers. */
  private static final int BYTES_PER_STATE = BYTES < 30L << 30 ? 140 : 200;

  /** Keeps {@link Reached} clear of the size limit of Java's arrays. */
  private static final long MOST_STATES = 500_000_000;

  private Heap() {}

  /** The states of this shape that fill two thirds of the heap. */
  public static long statesThatFit(Shape shape) {
    long usable = Math.max(BYTES - RESERVED_BYTES, RESERVED_BYTES / 4) / 3 * 2;
    return Math.min(usable / (BYTES_PER_STATE + shape.cells()), MOST_STATES);
  }

  /** How deep a depth-first search may go. A level holds a state of the path and its siblings. */
  static long levelsThatFit(Shape shape) {
    return statesThatFit(shape) / 4;
  }
}
