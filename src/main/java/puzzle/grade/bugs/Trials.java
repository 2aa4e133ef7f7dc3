package puzzle.grade.bugs;

import static puzzle.grade.bugs.Causes.Answer.NO_PATH;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.bugs.WrongSearch.Frontier;
import puzzle.grade.bugs.WrongSearch.Limits;
import puzzle.grade.bugs.WrongSearch.Memory;
import puzzle.search.Node;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/** Runs wrong searches, on one thread, and counts the work that they do. */
final class Trials {
  static final List<SuccessorOrder> ORDERS = orders(List.of()).toList();

  /** The result of a search that has used up its work, as a deep cutoff allows. */
  static final int UNFINISHED = Integer.MIN_VALUE;

  /** A search stops at this depth. This length in a result means "so many moves, or more". */
  static final int LONGEST = 500;

  /** A moment's work. */
  static final long MOST_WORK = 60_000;

  /** To look at this many boards of a path is as much work as to enqueue one state. */
  private static final int LOOKS_FOR_A_STATE = 16;

  /** No shorter path than this leads back to its first board. */
  private static final int SHORTEST_CYCLE = 12;

  /** The depth in {@code reached} of a board that is never enqueued or expanded again. */
  private static final int CLOSED = -1;

  private record Entry(Node node, @Nullable Entry parent, int f, long age) {}

  private final long workForATrial;
  private long work;

  Trials(long workForATrial) {
    this.workForATrial = workForATrial;
  }

  /** The work of all trials so far, in states enqueued. */
  long work() {
    return work;
  }

  /** The length of the path that a search finds, given the fewest moves that there are. */
  int moves(WrongSearch search, SuccessorOrder order, Problem problem, int fewest) {
    if (fewest > problem.maxDepth()) {
      return NO_PATH;
    }
    Trial trial = new Trial(search, order, problem);
    int limit = search.limits() == Limits.CUTOFF ? problem.maxDepth() : fewest;
    int moves = trial.upTo(limit);
    while (moves == NO_PATH && limit++ < problem.maxDepth()) {
      moves = trial.upTo(limit);
    }
    return moves;
  }

  private final class Trial {
    private final WrongSearch search;
    private final SuccessorOrder order;
    private final Problem problem;
    private final long end = work + workForATrial;
    private final List<Entry> frontier = new ArrayList<>();

    /** For each board that is remembered, the depth at which it was enqueued. */
    private final Map<Board, Integer> reached = new HashMap<>();

    Trial(WrongSearch search, SuccessorOrder order, Problem problem) {
      this.search = search;
      this.order = order;
      this.problem = problem;
    }

    int upTo(int limit) {
      Memory memory = search.memory();
      reached.clear();
      reached.put(problem.start(), 0);
      frontier.add(
          new Entry(Node.root(problem.start()), null, search.h().of(problem.start()), ++work));
      while (!frontier.isEmpty() && work < end) {
        Entry entry = take();
        Node node = entry.node;
        if (problem.isGoal(node.board()) || node.depth() == LONGEST) {
          return node.depth();
        } else if (node.depth() <= reached.getOrDefault(node.board(), limit)) {
          if (memory == Memory.TAKEN || (memory == Memory.EXPANDED && node.depth() < limit)) {
            reached.put(node.board(), CLOSED);
          }
          if (node.depth() < limit) {
            expand(entry);
          }
        }
      }
      return work < end ? NO_PATH : UNFINISHED;
    }

    private void expand(Entry parent) {
      int first = frontier.size();
      for (Node child : order.expand(parent.node)) {
        if (admits(child, parent)) {
          frontier.add(new Entry(child, parent, rank(child, parent), ++work));
          if (search.frontier() == Frontier.HEAP) {
            rise(frontier.size() - 1);
          }
        }
      }
      if (search.frontier() == Frontier.SORTED_STACK || search.frontier() == Frontier.BEST_CHILD) {
        frontier.subList(first, frontier.size()).sort(Collections.reverseOrder(this::compare));
      }
      if (search.frontier() == Frontier.BEST_CHILD && frontier.size() > 1) {
        frontier.subList(0, frontier.size() - 1).clear();
      }
    }

    private boolean admits(Node child, Entry parent) {
      Board board = child.board();
      return switch (search.memory()) {
        case ON_THE_PATH -> !isOnPath(child, parent);
        case TAKEN, EXPANDED -> !reached.containsKey(board);
        case ENQUEUED -> reached.putIfAbsent(board, child.depth()) == null;
        case REACHED_AS_SOON -> {
          boolean isShorter = child.depth() < reached.getOrDefault(board, Integer.MAX_VALUE);
          reached.merge(board, child.depth(), Math::min);
          yield isShorter;
        }
      };
    }

    /** On a deep search, the path is scanned only for a board that has been seen before. */
    private boolean isOnPath(Node child, Entry parent) {
      if (problem.maxDepth() > SHORTEST_CYCLE
          ? reached.putIfAbsent(child.board(), Integer.MAX_VALUE) == null
          : child.depth() < SHORTEST_CYCLE) {
        return false;
      }
      work += child.depth() / LOOKS_FOR_A_STATE;
      Entry each = parent;
      while (each != null && !each.node.board().equals(child.board())) {
        each = each.parent;
      }
      return each != null;
    }

    private int rank(Node child, Entry parent) {
      int h = search.frontier() == Frontier.STACK ? 0 : search.h().of(child.board());
      int g = child.depth() * search.h().move;
      return switch (search.rank()) {
        case G_PLUS_H -> g + h;
        case H_ALONE -> h;
        case HIGHEST_FIRST -> -g - h;
        case H_DOUBLED -> g + 2 * h;
        case F_AS_G -> parent.f + search.h().move + h;
      };
    }

    /**
     * Takes the next entry. A heap is popped exactly as by Python's {@code heappop}, because the
     * steps matter on a list that was only appended to.
     */
    private Entry take() {
      Entry last = frontier.remove(frontier.size() - 1);
      if (frontier.isEmpty()
          || (search.frontier() != Frontier.HEAP && search.frontier() != Frontier.APPENDED)) {
        return last;
      }
      Entry top = frontier.get(0);
      int hole = 0;
      for (int child = 1; child < frontier.size(); child = 2 * hole + 1) {
        boolean isLeft =
            child + 1 == frontier.size()
                || compare(frontier.get(child), frontier.get(child + 1)) < 0;
        child += isLeft ? 0 : 1;
        frontier.set(hole, frontier.get(child));
        hole = child;
      }
      frontier.set(hole, last);
      rise(hole);
      return top;
    }

    private void rise(int from) {
      for (int at = from;
          at > 0 && compare(frontier.get(at), frontier.get((at - 1) / 2)) < 0;
          at = (at - 1) / 2) {
        Collections.swap(frontier, at, (at - 1) / 2);
      }
    }

    private int compare(Entry one, Entry other) {
      return one.f != other.f
          ? Integer.compare(one.f, other.f)
          : switch (search.ties()) {
            case OLDEST -> Long.compare(one.age, other.age);
            case NEWEST -> Long.compare(other.age, one.age);
            case LOWEST_TILES -> byTiles(one.node.board(), other.node.board());
            case AS_THEY_LIE -> 0;
          };
    }
  }

  private static int byTiles(Board one, Board other) {
    int cell = 0;
    while (cell < one.shape().cells() - 1 && one.tileAt(cell) == other.tileAt(cell)) {
      cell++;
    }
    return one.tileAt(cell) - other.tileAt(cell);
  }

  /** Every order that begins with these moves. */
  private static Stream<SuccessorOrder> orders(List<Move> first) {
    return first.size() == Move.values().length
        ? Stream.of(new SuccessorOrder(first))
        : Stream.of(Move.values())
            .filter(move -> !first.contains(move))
            .flatMap(move -> orders(Stream.concat(first.stream(), Stream.of(move)).toList()));
  }
}
