package puzzle.deep;

/**
 * A heuristic that follows one board as its tiles slide. Its estimate never exceeds the moves left,
 * differs from them by an even number, and is 0 only at the goal.
 */
interface Estimator {
  String name();

  int estimate();

  /**
   * Makes the slide and returns the new estimate, unless that would be more than {@code most}. Then
   * it changes nothing, and returns some number that is more.
   */
  default int trySlide(int tile, int from, int to, int most) {
    slide(tile, from, to);
    int estimate = estimate();
    if (estimate > most) {
      slide(tile, to, from);
    }
    return estimate;
  }

  /** The tile slides into the blank cell {@code to}. Sliding it back undoes this. */
  void slide(int tile, int from, int to);
}
