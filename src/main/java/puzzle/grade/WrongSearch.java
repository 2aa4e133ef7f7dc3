package puzzle.grade;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.DepthLimited;
import puzzle.search.Goal;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.Node;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/**
 * The bugs of real submissions that show only on some boards, each as a small, <b>wrong</b> search.
 * The rarest come first, since their witnesses often show the others too.
 */
enum WrongSearch {
  /** A* that goes by the Manhattan distance alone. */
  MANHATTAN_ALONE(Returns.BY_A_SHORTER_PATH),

  /** A* whose Manhattan distance counts the blank, and so overestimates. */
  BLANK_COUNTED(Returns.BY_A_SHORTER_PATH),
  BLANK_COUNTED_CLOSED(Returns.UNTIL_EXPANDED),
  BLANK_COUNTED_SEEN_ONCE(Returns.NEVER),

  /** A* that weighs the Manhattan distance double. */
  MANHATTAN_DOUBLED(Returns.BY_A_SHORTER_PATH),
  MANHATTAN_DOUBLED_CLOSED(Returns.UNTIL_EXPANDED),

  /** A* that goes by the misplaced tiles alone. */
  MISPLACED_ALONE(Returns.BY_A_SHORTER_PATH),
  MISPLACED_ALONE_CLOSED(Returns.UNTIL_EXPANDED),

  /** Iterative deepening that does not deepen: one search, with the cutoff as its limit. */
  NO_DEEPENING(Returns.BY_A_SHORTER_PATH),

  /** A depth-first search with one visited set. */
  VISITED_WHEN_TAKEN(Returns.UNTIL_TAKEN),
  VISITED_WHEN_EXPANDED(Returns.UNTIL_EXPANDED),
  VISITED_WHEN_PUT(Returns.NEVER);

  /** When a search comes back to a board that it has put on its frontier. */
  private enum Returns {
    BY_A_SHORTER_PATH,
    UNTIL_EXPANDED,
    UNTIL_TAKEN,
    NEVER
  }

  static final List<SuccessorOrder> ORDERS = List.copyOf(orders(List.of()));
  static final int NO_PATH = -1;

  /** The result of a search that would take more than a moment, as a deep cutoff allows. */
  static final int UNKNOWN = -2;

  private static final int MOST_STATES = 100_000;

  private final Returns returns;

  WrongSearch(Returns returns) {
    this.returns = returns;
  }

  /**
   * Whether the search can shut itself out of a path, which shows best on a board at the cutoff.
   * The others find too long a path, which needs a board at least two moves short of the cutoff.
   */
  boolean canShutItselfOut() {
    return returns != Returns.BY_A_SHORTER_PATH;
  }

  /** The length of the path that it finds. */
  int moves(Problem problem, SuccessorOrder order) {
    return switch (this) {
      case NO_DEEPENING -> moves(new DepthLimited(order).solve(problem.withMaxStates(MOST_STATES)));
      case VISITED_WHEN_TAKEN, VISITED_WHEN_EXPANDED, VISITED_WHEN_PUT ->
          depthFirst(problem, order);
      default -> bestFirst(problem, order);
    };
  }

  private static int moves(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return solved.solution().length();
    }
    return outcome instanceof Outcome.GaveUp ? UNKNOWN : NO_PATH;
  }

  /** The same with each limit in turn. None below the fewest moves can find anything. */
  int movesByDeepening(Problem problem, int fewest, SuccessorOrder order) {
    int moves = NO_PATH;
    for (int limit = fewest; limit <= problem.maxDepth() && moves == NO_PATH; limit++) {
      moves = moves(problem.withMaxDepth(limit), order);
    }
    return moves;
  }

  private int priority(Node node, Problem problem, Goal goal) {
    Board board = node.board();
    if (this == MISPLACED_ALONE || this == MISPLACED_ALONE_CLOSED) {
      return new MisplacedTiles().estimate(board, goal);
    }
    int manhattan = new ManhattanDistance().estimate(board, goal);
    return switch (this) {
      case MANHATTAN_ALONE -> manhattan;
      case MANHATTAN_DOUBLED, MANHATTAN_DOUBLED_CLOSED -> node.depth() + 2 * manhattan;
      default ->
          node.depth() + manhattan + board.shape().distance(board.blank(), problem.goal().blank());
    };
  }

  private int bestFirst(Problem problem, SuccessorOrder order) {
    record Entry(Node node, int f, int age) {}
    Queue<Entry> frontier =
        new PriorityQueue<>(Comparator.comparingLong(entry -> (long) entry.f << 32 | entry.age));
    Goal goal = new Goal(problem.goal());
    Map<Board, Integer> reached = new HashMap<>(Map.of(problem.start(), 0)); // 0: never again
    int age = 0;
    frontier.add(new Entry(Node.root(problem.start()), 0, age));
    while (!frontier.isEmpty() && age < MOST_STATES) {
      Node node = frontier.remove().node;
      if (problem.isGoal(node.board())) {
        return node.depth();
      }
      if (returns == Returns.UNTIL_EXPANDED && node.depth() < problem.maxDepth()) {
        reached.put(node.board(), 0);
      }
      for (Node child : children(node, problem, order)) {
        if (child.depth() < reached.getOrDefault(child.board(), Integer.MAX_VALUE)) {
          reached.put(child.board(), returns == Returns.NEVER ? 0 : child.depth());
          frontier.add(new Entry(child, priority(child, problem, goal), ++age));
        }
      }
    }
    return frontier.isEmpty() ? NO_PATH : UNKNOWN;
  }

  private int depthFirst(Problem problem, SuccessorOrder order) {
    Deque<Node> stack = new ArrayDeque<>(List.of(Node.root(problem.start())));
    Set<Board> visited = new HashSet<>();
    while (!stack.isEmpty() && visited.size() < MOST_STATES) {
      Node node = stack.pop();
      if (problem.isGoal(node.board())) {
        return node.depth();
      }
      boolean isMarked = returns != Returns.UNTIL_EXPANDED || node.depth() < problem.maxDepth();
      if ((isMarked && visited.add(node.board())) || returns == Returns.NEVER) {
        for (Node child : children(node, problem, order)) {
          if (returns != Returns.NEVER || visited.add(child.board())) {
            stack.push(child);
          }
        }
      }
    }
    return stack.isEmpty() ? NO_PATH : UNKNOWN;
  }

  private static Node[] children(Node node, Problem problem, SuccessorOrder order) {
    return node.depth() < problem.maxDepth() ? order.expand(node) : new Node[0];
  }

  /** Every order that begins with these moves. */
  private static List<SuccessorOrder> orders(List<Move> first) {
    List<SuccessorOrder> orders = new ArrayList<>();
    if (first.size() == Move.values().length) {
      orders.add(new SuccessorOrder(first));
    }
    for (Move move : Move.values()) {
      if (!first.contains(move)) {
        orders.addAll(orders(Stream.concat(first.stream(), Stream.of(move)).toList()));
      }
    }
    return orders;
  }
}
