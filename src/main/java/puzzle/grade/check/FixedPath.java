package puzzle.grade.check;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;

/** A path as it was meant: taken from after other boards, turned round, and given its ends. */
record FixedPath(Steps path, List<Fault> faults) {
  /** The first reading that gives a whole path, or else the one that takes all the boards. */
  static FixedPath of(Steps printed, Counts counts) {
    Board start = printed.start();
    Board goal = printed.goal();
    int end = printed.length();
    int restart = start.equals(goal) ? end : lastPlace(printed, start);
    // A legal path may pass the start twice. Only a count can show that it was not meant so.
    int fromStart = printed.legalPath().isEmpty() || counts.lineOf(end - restart) > 0 ? restart : 0;
    int fromGoal = printed.last().is(goal) ? 0 : lastPlace(printed, goal);
    int afterEcho = printed.first().is(start) || printed.first().is(goal) ? 1 : 0;
    for (int from : List.of(fromStart, fromGoal, 0, afterEcho)) {
      for (boolean turned : List.of(false, true)) {
        boolean mayBegin = from < end && !printed.boards().get(from).is(turned ? start : goal);
        if (start.equals(goal) ? !turned && from == fromStart : mayBegin) {
          FixedPath fixed = of(printed, from, turned);
          if (fixed.path.fault().isEmpty()) {
            return fixed;
          }
        }
      }
    }
    return of(printed, 0, printed.isGoalFirst());
  }

  private static FixedPath of(Steps printed, int from, boolean turned) {
    List<Printed> kept = printed.boards().subList(from, printed.boards().size());
    Steps path = printed.with(turned ? View.reversed(kept) : kept);
    List<Fault> faults = new ArrayList<>();
    if (from > 1 || (from == 1 && !printed.first().is(turned ? path.start() : path.goal()))) {
      Fault before = Kind.BOARDS_BEFORE.at(kept.get(0).line());
      faults.add(printed.hasNoJump() ? Kind.BOARDS_LEAD_IN.at(printed.first().line()) : before);
    }
    if (turned) {
      faults.add(Kind.BACKWARDS.at(kept.get(0).line()));
    }
    if (path.first().isNextTo(path.start()) && has(path, Kind.WRONG_START)) {
      Printed start = new Printed(path.start(), path.first().line());
      faults.add(Kind.START_MISSING.at(start.line(), start.inWords()));
      path = path.with(View.joined(List.of(start), path.boards()));
    }
    if (path.last().isNextTo(path.goal()) && has(path, Kind.ENDS_ELSEWHERE)) {
      Printed goal = new Printed(path.goal(), path.last().line());
      faults.add(Kind.GOAL_MISSING.at(goal.line(), path.last().inWords()));
      path = path.with(View.joined(path.boards(), List.of(goal)));
    }
    return new FixedPath(path, faults);
  }

  private static boolean has(Steps path, Kind kind) {
    return path.fault().filter(fault -> fault.kind() == kind).isPresent();
  }

  /** Where this board last occurs before the path's final board, or 0 if it does not. */
  private static int lastPlace(Steps printed, Board board) {
    List<Boolean> isIt = new View<>(printed.length(), i -> printed.boards().get(i).is(board));
    return Math.max(isIt.lastIndexOf(true), 0);
  }
}
