package puzzle.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import puzzle.board.Board;
import puzzle.board.Shape;

/** The tests' source of truth: a plain breadth-first table of distances from a goal. */
public final class Distances {
  private static final Map<Shape, Distances> USUAL = new ConcurrentHashMap<>();

  private final Board goal;
  private final Map<Board, Integer> table = new LinkedHashMap<>();

  public Distances(Board goal, int farthest) {
    this.goal = goal;
    table.put(goal, 0);
    Queue<Board> queue = new ArrayDeque<>(List.of(goal));
    while (!queue.isEmpty() && table.get(queue.element()) < farthest) {
      Board board = queue.remove();
      for (Board next : Boards.neighbors(board)) {
        if (table.putIfAbsent(next, table.get(board) + 1) == null) {
          queue.add(next);
        }
      }
    }
  }

  /** The whole table for the default goal, built once. */
  public static Distances of(int rows, int columns) {
    return USUAL.computeIfAbsent(
        Shape.of(rows, columns), shape -> new Distances(Board.blankLast(shape), Integer.MAX_VALUE));
  }

  public Board goal() {
    return goal;
  }

  /** The distance, or -1 for a board that is not in the table. */
  public int to(Board board) {
    return table.getOrDefault(board, -1);
  }

  public List<Board> boards() {
    return List.copyOf(table.keySet());
  }

  public List<Board> between(int min, int max) {
    return table.keySet().stream().filter(board -> to(board) >= min && to(board) <= max).toList();
  }

  /** Of the shortest paths, the first in successor order. */
  public List<Board> firstPathFrom(Board start) {
    List<Board> path = new ArrayList<>(List.of(start));
    for (int left = to(start) - 1; left >= 0; left--) {
      int wanted = left;
      List<Board> next = Boards.neighbors(path.get(path.size() - 1));
      path.add(next.stream().filter(board -> to(board) == wanted).findFirst().orElseThrow());
    }
    return path;
  }
}
