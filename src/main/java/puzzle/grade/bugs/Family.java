package puzzle.grade.bugs;

import java.util.List;
import puzzle.board.Board;
import puzzle.search.IterativeDeepening;
import puzzle.search.Solver;

/** The kinds of search, each of which goes wrong in its own ways. */
public enum Family {
  BREADTH_FIRST,
  DEPTH_FIRST,
  DEEPENING,
  GREEDY,
  BEST_FIRST;

  /** The family of a right search, which uses a heuristic if it is informed. */
  public static Family of(Solver reference, boolean informed) {
    if (informed) {
      return reference.findsShortest() ? BEST_FIRST : GREEDY;
    } else if (reference instanceof IterativeDeepening) {
      return DEEPENING;
    }
    return reference.findsShortest() ? BREADTH_FIRST : DEPTH_FIRST;
  }

  public boolean goesDepthFirst() {
    return this == DEPTH_FIRST || this == DEEPENING;
  }

  /** A few boards on which this family's wrong searches go wrong, the most telling first. */
  public List<Board> witnesses(Board goal, int cutoff) {
    return Witnesses.of(this, goal, cutoff);
  }
}
