package puzzle.deep;

/**
 * A heuristic that follows one board as its tiles slide. Its estimate never exceeds the moves left,
 * differs from them by an even number, and is 0 only at the goal.
 */
interface Estimator {
  String name();

  int estimate();

  /** The tile slides into the blank cell {@code to}. Sliding it back undoes this. */
  void slide(int tile, int from, int to);
}
