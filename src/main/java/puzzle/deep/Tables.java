package puzzle.deep;

import puzzle.board.Board;

/** Distances to one goal, worked out in advance and shared by all boards and threads. */
interface Tables {
  /** An estimator that starts at this board. */
  Estimator follow(Board start);
}
