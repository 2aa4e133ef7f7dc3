package puzzle.search;

import java.util.Optional;
import puzzle.board.Move;

/**
 * A* search: the state with the lowest f = g + h first. The path is a shortest one as long as the
 * heuristic never overestimates.
 *
 * <p>Time and memory grow with the number of states whose f is at most the solution's length.
 */
public final class AStar implements Solver {
  private final Heuristic heuristic;

  public AStar(Heuristic heuristic) {
    this.heuristic = heuristic;
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    Goal goal = new Goal(problem.goal());
    BestFirstFrontier frontier = new BestFirstFrontier();
    Reached reached = new Reached();

    Node root = Node.root(problem.start());
    reached.admit(root);
    enqueue(root, goal, frontier, tally);

    while (!frontier.isEmpty() && frontier.lowestF() <= problem.maxDepth()) {
      Node node = frontier.remove();
      tally.dequeued();
      if (reached.isOutdated(node)) {
        continue; // outdated: a shorter path to this board was enqueued since
      }
      if (node.board().equals(problem.goal())) {
        return Optional.of(node.solution());
      }
      if (node.depth() == problem.maxDepth()) {
        continue;
      }
      tally.expanded(node);
      for (Move move : node.moves()) {
        Node successor = node.child(move);
        if (reached.admit(successor)) {
          enqueue(successor, goal, frontier, tally);
        }
      }
    }
    return Optional.empty();
  }

  private void enqueue(Node node, Goal goal, BestFirstFrontier frontier, Tally tally) {
    int h = heuristic.estimate(node.board(), goal);
    frontier.add(node, h);
    tally.enqueued(node, h);
  }
}
