package puzzle.grade;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.testing.Orders;

/**
 * An A* with one bug or none, written apart from the searches that choose the boards. It breaks
 * ties, and keeps its heap, in ways that those do not.
 */
public record FaultyAStar(
    Board goal, Bug bug, boolean manhattan, Skips skips, Ties ties, List<Move> order) {
  /** What is wrong with it. */
  public enum Bug {
    NONE,
    BLANK_COUNTED,
    TRUE_DIVISION,
    SQUARED,
    SWAPPED,
    TO_BLANK_FIRST,
    TO_ANOTHER_GOAL,
    H_ALONE,
    HIGHEST_FIRST,
    H_DOUBLED,
    F_AS_G,
    APPENDS,
    SORTED_STACK,
    HILL_CLIMBING
  }

  /** The boards that it does not put on the frontier. */
  public enum Skips {
    PATH,
    EXPANDED,
    SEEN,
    NO_SHORTER
  }

  /** Which of two boards with the same f goes first. */
  public enum Ties {
    NEWEST,
    LOWER_H,
    LOWER_G,
    UNBROKEN
  }

  private record Entry(Board board, Entry parent, int g, double h, double f, int age) {}

  /** Every choice of parts, each under so many of the successor orders. */
  public static List<FaultyAStar> all(Board goal, int orders) {
    List<FaultyAStar> all = new ArrayList<>();
    List<List<Move>> shuffled = new ArrayList<>(Orders.ofMoves());
    Random random = new Random(7);
    for (Bug bug : Bug.values()) {
      boolean isOfManhattan = bug == Bug.TRUE_DIVISION || bug == Bug.SQUARED || bug == Bug.SWAPPED;
      for (boolean manhattan : isOfManhattan ? List.of(true) : List.of(true, false)) {
        for (Skips skips : Skips.values()) {
          for (Ties ties : Ties.values()) {
            Collections.shuffle(shuffled, random);
            shuffled
                .subList(0, orders)
                .forEach(
                    order -> all.add(new FaultyAStar(goal, bug, manhattan, skips, ties, order)));
          }
        }
      }
    }
    return all;
  }

  /** The path that it finds within 10 moves, or none. */
  public List<Board> solve(Board start) {
    return solve(start, 10);
  }

  List<Board> solve(Board start, int cutoff) {
    double[][] costs = costs();
    List<Entry> list = new ArrayList<>();
    PriorityQueue<Entry> heap = new PriorityQueue<>(this::compare);
    Collection<Entry> frontier = bug.compareTo(Bug.APPENDS) >= 0 ? list : heap;
    Map<Board, Integer> seen = new HashMap<>(Map.of(start, 0));
    Set<Board> expanded = new HashSet<>();
    frontier.add(new Entry(start, null, 0, h(start, costs), h(start, costs), 0));
    for (int age = 1; !frontier.isEmpty(); ) {
      Entry entry = frontier == heap ? heap.remove() : pop(list);
      if (entry.board.equals(goal)) {
        return pathTo(entry);
      } else if (entry.g == cutoff || (skips == Skips.EXPANDED && !expanded.add(entry.board))) {
        continue;
      }
      List<Entry> children = new ArrayList<>();
      for (Move move : order) {
        Board next = entry.board.moves().contains(move) ? entry.board.after(move) : null;
        if (next != null && !isSkipped(next, entry, seen, expanded)) {
          double h = h(next, costs);
          children.add(new Entry(next, entry, entry.g + 1, h, f(entry, h), age++));
        }
      }
      if (bug == Bug.SORTED_STACK || bug == Bug.HILL_CLIMBING) {
        children.sort(heap.comparator().reversed());
      }
      frontier.addAll(
          children.subList(
              bug == Bug.HILL_CLIMBING ? Math.max(children.size() - 1, 0) : 0, children.size()));
    }
    return List.of();
  }

  /** Also notes the board as seen, if this search keeps such a set. */
  private boolean isSkipped(
      Board next, Entry parent, Map<Board, Integer> seen, Set<Board> expanded) {
    return switch (skips) {
      case PATH ->
          parent.parent != null && parent.parent.board.equals(next); // no cycle is so short
      case EXPANDED -> expanded.contains(next);
      case SEEN -> seen.putIfAbsent(next, 0) != null;
      case NO_SHORTER -> {
        boolean isShorter = parent.g + 1 < seen.getOrDefault(next, Integer.MAX_VALUE);
        if (isShorter) {
          seen.put(next, parent.g + 1);
        }
        yield !isShorter;
      }
    };
  }

  /** From a stack, or from a heap as the textbooks do it: the last entry sinks from the top. */
  private Entry pop(List<Entry> list) {
    if (bug != Bug.APPENDS) {
      return list.remove(list.size() - 1);
    }
    Collections.swap(list, 0, list.size() - 1);
    Entry top = list.remove(list.size() - 1);
    for (int at = 0, child = 1; child < list.size(); at = child, child = 2 * at + 1) {
      child += child + 1 < list.size() && compare(list.get(child + 1), list.get(child)) < 0 ? 1 : 0;
      if (compare(list.get(child), list.get(at)) >= 0) {
        break;
      }
      Collections.swap(list, at, child);
    }
    return top;
  }

  /** Written out, since chained comparators took a third of the slowest test's time. */
  private int compare(Entry one, Entry other) {
    if (one.f != other.f) {
      return one.f < other.f ? -1 : 1;
    }
    return switch (ties) {
      case NEWEST -> other.age - one.age;
      case LOWER_H -> one.h != other.h ? Double.compare(one.h, other.h) : one.age - other.age;
      case LOWER_G ->
          one.g != other.g
              ? one.g - other.g
              : Integer.compare(one.board.hashCode(), other.board.hashCode());
      case UNBROKEN -> 0;
    };
  }

  private double f(Entry parent, double h) {
    return switch (bug) {
      case H_ALONE -> h;
      case HIGHEST_FIRST -> -(parent.g + 1 + h);
      case H_DOUBLED -> parent.g + 1 + 2 * h;
      case F_AS_G -> parent.f + 1 + h;
      default -> parent.g + 1 + h;
    };
  }

  private Board target() {
    Board last = Board.blankLast(goal.shape());
    return switch (bug) {
      case TO_BLANK_FIRST -> Board.blankFirst(goal.shape());
      case TO_ANOTHER_GOAL -> goal.equals(last) ? Board.snail(goal.shape()) : last;
      default -> goal;
    };
  }

  private static double h(Board board, double[][] costs) {
    double sum = 0;
    for (int cell = 0; cell < 9; cell++) {
      sum += costs[board.tileAt(cell)][cell];
    }
    return sum;
  }

  /** By tile, then by cell. */
  private double[][] costs() {
    int[] homes = target().cellsByTile();
    double[][] costs = new double[9][9];
    for (int i = bug == Bug.BLANK_COUNTED ? 0 : 9; i < 81; i++) {
      int cell = i % 9;
      int home = homes[i / 9];
      int rows = Math.abs(cell / 3 - home / 3);
      int columns = Math.abs(cell % 3 - home % 3);
      costs[i / 9][cell] =
          switch (bug) {
            case TRUE_DIVISION -> Math.abs(cell / 3.0 - home / 3.0) + columns;
            case SQUARED -> rows * rows + columns * columns;
            case SWAPPED -> Math.abs(cell / 3 - home % 3) + Math.abs(cell % 3 - home / 3);
            default -> manhattan ? rows + columns : Math.min(1, rows + columns);
          };
    }
    return costs;
  }

  private static List<Board> pathTo(Entry last) {
    List<Board> path = new ArrayList<>();
    for (Entry entry = last; entry != null; entry = entry.parent) {
      path.add(0, entry.board);
    }
    return path;
  }
}
