package puzzle.search;

/** The evaluation function of a best-first search: the node with the lowest f is taken next. */
interface Evaluation {
  /** Never less than h. */
  int f(int g, int h);

  /**
   * The fewest moves that a solution can still have, once a node with this g and h is the best of
   * the frontier. For most functions, that node says nothing about the others.
   */
  default int fewestMovesLeftOpen(int g, int h) {
    return 0;
  }
}
