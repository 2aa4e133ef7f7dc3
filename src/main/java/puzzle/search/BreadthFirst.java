package puzzle.search;

import java.util.Optional;

/**
 * Breadth-first search: the shallowest state first, so the first goal is the nearest.
 *
 * <p>With b successors a state and the goal at depth d, time and memory both grow as b^d. The book
 * tests for the goal as a node is made. Here that happens as it leaves the frontier, as in every
 * other search, so that their counts compare.
 */
public final class BreadthFirst implements Solver {
  private final SuccessorOrder order;

  public BreadthFirst() {
    this(SuccessorOrder.USUAL);
  }

  public BreadthFirst(SuccessorOrder order) {
    this.order = order;
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    Frontier frontier = new FifoFrontier(tally);
    Reached reached = new Reached();
    frontier.add(Node.root(problem.start()));
    reached.put(problem.start(), 0);

    while (!frontier.isEmpty()) {
      Node node = frontier.pop();
      if (problem.isGoal(node.board())) {
        tally.foundGoal(node);
        return Optional.of(node.solution());
      } else if (node.depth() == problem.maxDepth()) {
        tally.skipped(node, Skip.AT_LIMIT);
      } else {
        tally.expanded(node);
        for (Node child : order.expand(node)) {
          if (!reached.contains(child.board())) {
            reached.put(child.board(), child.depth());
            frontier.add(child);
          }
        }
      }
    }
    return Optional.empty();
  }
}
