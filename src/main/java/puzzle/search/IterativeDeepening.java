package puzzle.search;

import java.util.Optional;

/**
 * Iterative deepening: {@link DepthLimited} search with limits 0, 1, 2 and so on, so the first goal
 * is the nearest.
 *
 * <p>With the goal at depth d, time grows as b^d, but memory only as b * d.
 */
public final class IterativeDeepening implements Solver {
  private final Solver depthLimited;

  public IterativeDeepening(SuccessorOrder order) {
    depthLimited = new DepthLimited(order);
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    for (int limit = 0; limit <= problem.maxDepth(); limit++) {
      tally.iterationStarted(limit);
      Optional<Solution> solution = depthLimited.search(problem.withMaxDepth(limit), tally);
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
