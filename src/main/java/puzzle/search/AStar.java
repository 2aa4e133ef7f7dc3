package puzzle.search;

import java.util.Optional;

/**
 * A* search: best-first search by f = g + h. The path is a shortest one as long as the heuristic
 * never overestimates.
 *
 * <p>Time and memory grow with the number of states whose f is at most the solution's length.
 * Unlike the book's, this search drops a node if a shorter path to its board has been found since.
 */
public final class AStar implements Solver {
  private static final Evaluation G_PLUS_H =
      new Evaluation() {
        @Override
        public int f(int g, int h) {
          return g + h;
        }

        /** No solution through a node is shorter than its f, and no waiting node has a lower f. */
        @Override
        public int fewestMovesLeftOpen(int g, int h) {
          return f(g, h);
        }
      };

  private final Evaluation evaluation;
  private final Heuristic heuristic;
  private final SuccessorOrder order;

  public AStar(Heuristic heuristic, SuccessorOrder order) {
    this(G_PLUS_H, heuristic, order);
  }

  /** The same search by another f. */
  AStar(Evaluation evaluation, Heuristic heuristic, SuccessorOrder order) {
    this.evaluation = evaluation;
    this.heuristic = heuristic;
    this.order = order;
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    Goal goal = new Goal(problem.goal());
    PriorityFrontier frontier = new PriorityFrontier(evaluation, tally);
    Reached reached = new Reached();
    frontier.add(estimated(Node.root(problem.start()), goal));
    reached.put(problem.start(), 0);

    while (!frontier.isEmpty() && mayBeatCutoff(frontier.top(), problem, tally)) {
      Node node = frontier.pop();
      if (node.depth() > reached.g(node.board())) {
        tally.skipped(node, Skip.OUTDATED);
      } else if (problem.isGoal(node.board())) {
        tally.foundGoal(node);
        return Optional.of(node.solution());
      } else if (node.depth() == problem.maxDepth()) {
        tally.skipped(node, Skip.AT_LIMIT);
      } else {
        tally.expanded(node);
        addChildren(node, goal, reached, frontier);
      }
    }
    return Optional.empty();
  }

  /** A board's best known g is infinite until it is reached. */
  private void addChildren(Node node, Goal goal, Reached reached, Frontier frontier) {
    for (Node child : order.expand(node)) {
      if (child.depth() < reached.g(child.board())) {
        reached.put(child.board(), child.depth());
        frontier.add(estimated(child, goal));
      }
    }
  }

  private Node estimated(Node node, Goal goal) {
    node.setEstimate(heuristic.estimate(node.board(), goal));
    return node;
  }

  private boolean mayBeatCutoff(Node best, Problem problem, Tally tally) {
    int fewestMoves = evaluation.fewestMovesLeftOpen(best.depth(), best.estimate());
    if (fewestMoves > problem.maxDepth()) {
      tally.cutoffExceeded(fewestMoves);
    }
    return fewestMoves <= problem.maxDepth();
  }
}
