package puzzle.grade.check;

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
    int end = boards.size();
    while (boards.get(end - 1).is(goal) && boards.get(end - 2).is(goal)) {
      end--; // the goal once more, under a heading of its own
    }
    List<Printed> path = boards.subList(Math.max(echoed - 1, 0), end);
    boolean goalFirst = boards.get(end - 1).is(start);
    if (echoed < 2 || !path.get(0).is(goal) || !boards.get(echoed - 2).is(start) || goalFirst) {
      return path;
    }
    // After the start and the goal come steps that do not repeat the start.
    if (path.get(1).isNextTo(goal)) {
      if (start.isNextTo(goal)) {
        return boards.subList(echoed - 2, end); // no echo, but a first step that lands on the goal
      }
      if (!path.get(1).isNextTo(start)) {
        return path;
      }
    }
    return View.joined(List.of(boards.get(echoed - 2)), path.subList(1, path.size()));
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
