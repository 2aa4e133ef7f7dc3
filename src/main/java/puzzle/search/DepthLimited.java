package puzzle.search;

import java.util.Optional;

/**
 * Depth-first search, limited to the cutoff: the deepest state first. It finds a path if one lies
 * within the limit, but not always a shortest one.
 *
 * <p>With the limit at l, time grows as b^l but memory only as b * l, since there is no table of
 * reached states. Such a table would be wrong here: the search can meet a state by a long path
 * before a short one. The book also looks for cycles along the path; here only the shortest kind is
 * avoided, since the next takes 12 moves.
 */
public final class DepthLimited implements Solver {
  private final SuccessorOrder order;

  public DepthLimited(SuccessorOrder order) {
    this.order = order;
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    long deepestThatFits = Heap.levelsThatFit(problem.start().shape());
    Frontier frontier = new LifoFrontier(tally);
    frontier.add(Node.root(problem.start()));

    while (!frontier.isEmpty()) {
      Node node = frontier.pop();
      if (problem.isGoal(node.board())) {
        tally.foundGoal(node);
        return Optional.of(node.solution());
      } else if (node.depth() == problem.maxDepth()) {
        tally.skipped(node, Skip.AT_LIMIT);
      } else {
        tally.requireRoom(node.depth() < deepestThatFits);
        tally.expanded(node);
        for (Node child : order.expand(node)) {
          frontier.add(child);
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean findsShortest() {
    return false;
  }

  @Override
  public boolean keepsEveryState() {
    return false;
  }
}
