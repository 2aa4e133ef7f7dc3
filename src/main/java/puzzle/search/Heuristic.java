package puzzle.search;

import puzzle.board.Board;

/** An estimate of the moves that a board still needs: h. */
public interface Heuristic {
  /** At least 0, and never more than the true number of moves (it is <i>admissible</i>). */
  int estimate(Board board, Goal goal);
}
