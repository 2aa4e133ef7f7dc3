package puzzle.search;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import puzzle.board.Move;

/**
 * Breadth-first search: the shallowest state first, so the first goal is the nearest.
 *
 * <p>With b successors a state and the goal at depth d, time and memory both grow as b^d.
 */
public final class BreadthFirst implements Solver {
  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    Queue<Node> frontier = new ArrayDeque<>();
    Reached reached = new Reached();

    Node root = Node.root(problem.start());
    reached.admit(root);
    frontier.add(root);
    tally.enqueued(root);

    while (!frontier.isEmpty()) {
      Node node = frontier.remove();
      tally.dequeued();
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
          frontier.add(successor);
          tally.enqueued(successor);
        }
      }
    }
    return Optional.empty();
  }
}
