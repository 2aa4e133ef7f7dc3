package puzzle.check;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;

/** Tells an answer's path from its echo of the start and the goal. */
final class Echo {
  private Echo() {}

  /** The boards that are meant as the path. None if the answer only repeats its input. */
  static List<Printed> pathIn(List<Printed> boards, Board start, Board goal) {
    int echoed = 0;
    while (echoed < boards.size()
        && (boards.get(echoed).is(start) || boards.get(echoed).is(goal))) {
      echoed++;
    }
    if (echoed == boards.size()) {
      return shortPathIn(boards, start, goal);
    }
    List<Printed> path = new ArrayList<>(boards.subList(Math.max(echoed - 1, 0), boards.size()));
    boolean goalFirst = path.get(path.size() - 1).is(start);
    if (echoed >= 2 && path.get(0).is(goal) && boards.get(echoed - 2).is(start) && !goalFirst) {
      restoreStart(path, boards.get(echoed - 2));
    }
    while (path.size() > 1
        && path.get(path.size() - 1).is(goal)
        && path.get(path.size() - 2).is(goal)) {
      path.remove(path.size() - 1); // the goal once more, under a heading of its own
    }
    return path;
  }

  /** After the start and the goal come steps that do not repeat the start. */
  private static void restoreStart(List<Printed> path, Printed start) {
    Printed goal = path.get(0);
    if (!goal.isNextTo(path.get(1))) {
      path.set(0, start);
    } else if (start.isNextTo(goal)) {
      path.add(0, start); // no echo after all, but a first step that lands on the goal
    } else if (start.isNextTo(path.get(1))) {
      path.set(0, start);
    }
  }

  /** With nothing but the start and the goal, there is a path only if it needs no other board. */
  private static List<Printed> shortPathIn(List<Printed> boards, Board start, Board goal) {
    if (start.equals(goal)) {
      return boards.subList(Math.max(boards.size() - 1, 0), boards.size());
    }
    for (int end = boards.size(); end >= 2; end--) {
      if (boards.get(end - 2).isNextTo(boards.get(end - 1))) {
        return boards.subList(end - 2, end);
      }
    }
    return List.of();
  }
}
