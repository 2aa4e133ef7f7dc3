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
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import puzzle.board.Board;
import puzzle.board.Move;

/** Searches as students write them, right and wrong. Each gives a path, or none if it fails. */
public final class Student {
  /** What a depth-first search will not return to. */
  public enum Avoids {
    PARENT,
    PATH,
    ALL_VISITED,
    ALL_PUSHED
  }

  private final Board goal;
  private final List<Move> order;

  /** What students count: the boards put on the frontier, and those taken off. */
  public long pushes;

  public long visits;

  BiPredicate<Board, Move> mayMove = (board, move) -> true;

  public Student(Board goal, List<Move> order) {
    this.goal = goal;
    this.order = order;
  }

  private List<Board> successors(Board board) {
    List<Board> successors = new ArrayList<>();
    for (Move move : order) {
      if (board.moves().contains(move) && mayMove.test(board, move)) {
        successors.add(board.after(move));
      }
    }
    return successors;
  }

  public List<Board> ids(Board start, int cutoff, Avoids avoids) {
    List<Board> path = List.of();
    for (int limit = 0; limit <= cutoff && path.isEmpty(); limit++) {
      path = dfs(start, limit, avoids);
    }
    return path;
  }

  public List<Board> dfs(Board start, int limit, Avoids avoids) {
    List<Board> path = new ArrayList<>(List.of(start));
    return descend(path, limit, avoids, new HashSet<>(path)) ? path : List.of();
  }

  private boolean descend(List<Board> path, int limit, Avoids avoids, Set<Board> seen) {
    visits++;
    Board board = path.get(path.size() - 1);
    if (board.equals(goal) || path.size() > limit) {
      return board.equals(goal);
    }
    List<Board> successors = successors(board);
    successors.removeIf(
        next ->
            switch (avoids) {
              case PARENT -> path.size() > 1 && next.equals(path.get(path.size() - 2));
              case PATH -> path.contains(next);
              case ALL_VISITED -> false;
              case ALL_PUSHED -> !seen.add(next);
            });
    pushes += successors.size();
    for (Board next : successors) {
      if (avoids != Avoids.ALL_VISITED || seen.add(next)) {
        path.add(next);
        if (descend(path, limit, avoids, seen)) {
          return true;
        }
        path.remove(path.size() - 1);
      }
    }
    return false;
  }

  /** Tests for the goal as a board is made, as the book does. */
  public List<Board> bfs(Board start, int cutoff) {
    Deque<List<Board>> queue = new ArrayDeque<>(List.of(List.of(start)));
    Set<Board> seen = new HashSet<>(Set.of(start));
    while (!start.equals(goal) && !queue.isEmpty() && queue.element().size() <= cutoff) {
      List<Board> path = queue.remove();
      visits++;
      for (Board next : successors(path.get(path.size() - 1))) {
        if (next.equals(goal)) {
          return longer(path, next);
        } else if (seen.add(next)) {
          pushes++;
          queue.add(longer(path, next));
        }
      }
    }
    return start.equals(goal) ? List.of(start) : List.of();
  }

  /** With a closed set, a board is expanded once only; without, again after a shorter path. */
  public List<Board> bestFirst(
      Board start, int cutoff, boolean closes, ToIntBiFunction<Integer, Board> f) {
    return bestFirst(start, cutoff, closes, f, board -> true);
  }

  private List<Board> bestFirst(
      Board start,
      int cutoff,
      boolean closes,
      ToIntBiFunction<Integer, Board> f,
      Predicate<Board> admits) {
    record Entry(List<Board> path, int f, long age) {}
    Queue<Entry> frontier =
        new PriorityQueue<>(Comparator.comparingInt(Entry::f).thenComparingLong(Entry::age));
    frontier.add(new Entry(List.of(start), 0, 0));
    Map<Board, Integer> expandedAt = new HashMap<>();
    while (!frontier.isEmpty()) {
      List<Board> path = frontier.remove().path;
      Board board = path.get(path.size() - 1);
      if (board.equals(goal)) {
        return path;
      }
      if (path.size() <= cutoff
          && path.size() < expandedAt.getOrDefault(board, Integer.MAX_VALUE)) {
        visits++;
        expandedAt.put(board, closes ? 0 : path.size());
        for (Board next : successors(board)) {
          if (admits.test(next)) {
            frontier.add(new Entry(longer(path, next), f.applyAsInt(path.size(), next), ++pushes));
          }
        }
      }
    }
    return List.of();
  }

  /** With a set of the boards that were ever put on the frontier. */
  public List<Board> bestFirstSeenOnce(Board start, int cutoff, ToIntBiFunction<Integer, Board> f) {
    Set<Board> seen = new HashSet<>(Set.of(start));
    return bestFirst(start, cutoff, true, f, seen::add);
  }

  private static List<Board> longer(List<Board> path, Board next) {
    List<Board> longer = new ArrayList<>(path);
    longer.add(next);
    return longer;
  }

  public int manhattan(Board board) {
    return sum(board, 1, distance -> distance);
  }

  public int manhattanWithBlank(Board board) {
    return sum(board, 0, distance -> distance);
  }

  public int misplaced(Board board) {
    return sum(board, 1, Integer::signum);
  }

  private int sum(Board board, int firstTile, ToIntFunction<Integer> cost) {
    int[] at = board.cellsByTile();
    int[] home = goal.cellsByTile();
    int sum = 0;
    for (int tile = firstTile; tile < at.length; tile++) {
      sum += cost.applyAsInt(board.shape().distance(at[tile], home[tile]));
    }
    return sum;
  }
}
