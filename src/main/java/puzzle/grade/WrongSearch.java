package puzzle.grade;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToIntFunction;
import puzzle.board.Board;
import puzzle.search.DepthLimited;
import puzzle.search.Goal;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.Node;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/**
 * The faults of real submissions that show only on some boards, each as a small, <b>wrong</b>
 * search. The rarest come first, since their witnesses often show the others too.
 */
enum WrongSearch {
  /** A* that goes by the Manhattan distance alone. */
  MANHATTAN_ALONE,

  /** A* whose Manhattan distance counts the blank, and so overestimates. */
  BLANK_COUNTED,

  /** A* that weighs the Manhattan distance double. */
  MANHATTAN_DOUBLED,

  /** A* that goes by the misplaced tiles alone. */
  MISPLACED_ALONE,

  /** The last two again, with a closed set: no board is expanded twice. */
  MANHATTAN_DOUBLED_CLOSED,
  MISPLACED_ALONE_CLOSED,

  /** Iterative deepening that does not deepen: one search, with the cutoff as its limit. */
  NO_DEEPENING,

  /** A depth-first search that never returns to a board it has taken off its stack. */
  VISITED_WHEN_TAKEN,

  /** A depth-first search that never returns to a board it has put on its stack. */
  VISITED_WHEN_PUT;

  private static final int NO_PATH = -1;

  /**
   * Whether the search can shut itself out of a path, which shows best on a board at the cutoff.
   * The others find too long a path, which needs a board at least two moves short of the cutoff.
   */
  boolean neverReturns() {
    return switch (this) {
      case MANHATTAN_DOUBLED_CLOSED, MISPLACED_ALONE_CLOSED, VISITED_WHEN_TAKEN, VISITED_WHEN_PUT ->
          true;
      default -> false;
    };
  }

  /** The length of the path that the faulty search finds, or -1. */
  int moves(Problem problem, Goal goal, SuccessorOrder order) {
    ToIntFunction<Node> manhattan = node -> new ManhattanDistance().estimate(node.board(), goal);
    ToIntFunction<Node> blank =
        node -> node.board().shape().distance(node.board().blank(), problem.goal().blank());
    return switch (this) {
      case MANHATTAN_ALONE -> bestFirst(problem, order, manhattan);
      case BLANK_COUNTED ->
          bestFirst(problem, order, n -> n.depth() + manhattan.applyAsInt(n) + blank.applyAsInt(n));
      case MANHATTAN_DOUBLED, MANHATTAN_DOUBLED_CLOSED ->
          bestFirst(problem, order, n -> n.depth() + 2 * manhattan.applyAsInt(n));
      case MISPLACED_ALONE, MISPLACED_ALONE_CLOSED ->
          bestFirst(problem, order, n -> new MisplacedTiles().estimate(n.board(), goal));
      case NO_DEEPENING ->
          new DepthLimited(order).solve(problem) instanceof Outcome.Solved solved
              ? solved.solution().length()
              : NO_PATH;
      case VISITED_WHEN_TAKEN, VISITED_WHEN_PUT -> depthFirst(problem, order);
    };
  }

  private int bestFirst(Problem problem, SuccessorOrder order, ToIntFunction<Node> f) {
    record Entry(Node node, int f, int age) {}
    Queue<Entry> frontier =
        new PriorityQueue<>(Comparator.comparingLong(entry -> (long) entry.f << 32 | entry.age));
    Map<Board, Integer> reached = new HashMap<>(Map.of(problem.start(), 0));
    int age = 0;
    frontier.add(new Entry(Node.root(problem.start()), 0, age));
    while (!frontier.isEmpty()) {
      Node node = frontier.remove().node;
      if (problem.isGoal(node.board())) {
        return node.depth();
      }
      if (neverReturns() && node.depth() < problem.maxDepth()) {
        reached.put(node.board(), 0); // no later path counts as shorter
      }
      for (Node child : children(node, problem, order)) {
        if (child.depth() < reached.getOrDefault(child.board(), Integer.MAX_VALUE)) {
          reached.put(child.board(), child.depth());
          frontier.add(new Entry(child, f.applyAsInt(child), ++age));
        }
      }
    }
    return NO_PATH;
  }

  private int depthFirst(Problem problem, SuccessorOrder order) {
    Deque<Node> stack = new ArrayDeque<>(List.of(Node.root(problem.start())));
    Set<Board> visited = new HashSet<>();
    while (!stack.isEmpty()) {
      Node node = stack.pop();
      if (problem.isGoal(node.board())) {
        return node.depth();
      }
      if (visited.add(node.board()) || this == VISITED_WHEN_PUT) {
        for (Node child : children(node, problem, order)) {
          if (this == VISITED_WHEN_TAKEN || visited.add(child.board())) {
            stack.push(child);
          }
        }
      }
    }
    return NO_PATH;
  }

  private static Node[] children(Node node, Problem problem, SuccessorOrder order) {
    return node.depth() < problem.maxDepth() ? order.expand(node) : new Node[0];
  }
}
