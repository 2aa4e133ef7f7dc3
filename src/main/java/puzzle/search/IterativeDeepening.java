package puzzle.search;

import java.util.List;
import java.util.Optional;
import puzzle.board.Board;

/**
 * Iterative deepening: depth-first search with limits 0, 1, 2 and so on.
 *
 * <p>Time grows as b^d, but memory only as b * d, since there is no table of reached states. Such a
 * table would be wrong here: depth-first search can meet a state by a long path before a short one.
 */
public final class IterativeDeepening implements Solver {
  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    for (int limit = 0; limit <= problem.maxDepth(); limit++) {
      tally.iterationStarted(limit);
      Node root = Node.root(problem.start());
      tally.enqueued(root);
      Optional<Solution> solution = depthLimited(root, problem.goal(), limit, tally);
      if (solution.isPresent()) {
        return solution;
      }
    }
    return Optional.empty();
  }

  /** The frontier is the successors that wait in the calls still open. */
  private static Optional<Solution> depthLimited(Node node, Board goal, int limit, Tally tally) {
    tally.dequeued();
    if (node.board().equals(goal)) {
      return Optional.of(node.solution());
    }
    if (node.depth() == limit) {
      return Optional.empty();
    }
    tally.expanded(node);
    List<Node> successors = node.successors();
    for (Node successor : successors) {
      tally.enqueued(successor);
    }
    for (Node successor : successors) {
      Optional<Solution> solution = depthLimited(successor, goal, limit, tally);
      if (solution.isPresent()) {
        return solution;
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean keepsEveryState() {
    return false;
  }
}
