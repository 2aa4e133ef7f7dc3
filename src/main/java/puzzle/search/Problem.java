package puzzle.search;

import puzzle.board.Board;

/**
 * What to solve, and how far to go.
 *
 * @param start the board to solve
 * @param goal the board to reach
 * @param maxDepth the cutoff: a goal at exactly this depth is still found
 * @param maxStates the search gives up once it has enqueued more states than this
 */
public record Problem(Board start, Board goal, int maxDepth, long maxStates) {
  public static final int ANY_DEPTH = Integer.MAX_VALUE;
  public static final long ANY_STATES = Long.MAX_VALUE;

  /** A problem with no limits. */
  public Problem(Board start, Board goal) {
    this(start, goal, ANY_DEPTH, ANY_STATES);
  }

  public boolean isGoal(Board board) {
    return board.equals(goal);
  }

  public Problem withMaxDepth(int depth) {
    return new Problem(start, goal, depth, maxStates);
  }

  public Problem withMaxStates(long states) {
    return new Problem(start, goal, maxDepth, states);
  }
}
