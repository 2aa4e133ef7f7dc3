package puzzle.check;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import puzzle.board.Board;

/** Follows a printed path from the start to the goal, and finds the first place where it strays. */
final class Steps {
  private final List<Printed> path;
  private final Board start;
  private final Board goal;
  private final BoardScanner scanner;

  Steps(List<Printed> path, Board start, Board goal, BoardScanner scanner) {
    this.path = path;
    this.start = start;
    this.goal = goal;
    this.scanner = scanner;
  }

  boolean isEmpty() {
    return path.isEmpty();
  }

  /** The number of moves. */
  int length() {
    return path.size() - 1;
  }

  /** The line of the board after this many moves. */
  int line(int step) {
    return path.get(step).line();
  }

  /** A path of no move or one looks just like an echo of the start and the goal. */
  boolean mayBeEcho() {
    return !path.isEmpty() && path.stream().allMatch(board -> board.is(start) || board.is(goal));
  }

  /** Whether legal moves lead from the start to some other board than the goal. */
  boolean endsElsewhere() {
    return !path.isEmpty()
        && !path.get(length()).is(goal)
        && !path.get(length()).is(start)
        && !legalPath().isEmpty();
  }

  /** The boards if legal moves lead through all of them from the start, and otherwise none. */
  List<Board> legalPath() {
    boolean legal = !path.isEmpty() && path.get(0).is(start) && firstJump(0) == path.size();
    return legal
        ? new View<>(path.size(), step -> requireNonNull(path.get(step).board()))
        : List.of();
  }

  /** Nothing if legal moves lead from the start to the goal. */
  Optional<Finding> fault() {
    Printed first = path.get(0);
    Printed last = path.get(path.size() - 1);
    if (2 * path.stream().filter(Printed::isBoard).count() <= path.size()) {
      return Optional.of(Finding.unclear(first.line(), "cannot read the tiles of these boards"));
    }
    if (!first.is(start)) {
      return Optional.of(wrongStart());
    }
    int jump = firstJump(0);
    if (jump < path.size()) {
      return Optional.of(illegalStep(jump));
    }
    if (!last.is(goal)) {
      String reason = "the goal is not reached: the path ends at " + last.board();
      String hint = last.is(start) ? "" : "; if that is the goal, name it with --goal";
      return Optional.of(unlessStray(last.line(), Integer.MAX_VALUE, last, reason + hint));
    }
    return Optional.empty();
  }

  private Finding wrongStart() {
    Printed first = path.get(0);
    if (first.is(goal) && (path.get(path.size() - 1).is(start) || firstJump(0) == path.size())) {
      return Finding.fail(first.line(), "the path is printed goal first");
    }
    return restart()
        .orElseGet(
            () ->
                unlessStray(
                    0, first.line(), first, "wrong start: the path must begin at " + start));
  }

  private Finding illegalStep(int jump) {
    Printed from = path.get(jump - 1);
    Printed to = path.get(jump);
    if (from.is(goal)) {
      return Finding.unclear(to.line(), "more boards follow a complete path");
    }
    String why =
        to.isBoard()
            ? "no single move turns " + from.board() + " into " + to.board()
            : "this board does not hold each tile once";
    return restart()
        .orElseGet(() -> unlessStray(from.line(), to.line(), to, "illegal step: " + why));
  }

  /** The place of the first board after this one that is not one move from the board before. */
  private int firstJump(int from) {
    int step = from + 1;
    while (step < path.size() && path.get(step - 1).isNextTo(path.get(step))) {
      step++;
    }
    return step;
  }

  /** A whole path after unrelated boards: those may be a trace of the search, or an example. */
  private Optional<Finding> restart() {
    for (int step = path.size() - 1; step > 0; step--) {
      if (path.get(step).is(start)) {
        boolean whole = firstJump(step) == path.size() && path.get(path.size() - 1).is(goal);
        return whole && firstJump(0) <= step
            ? Optional.of(
                Finding.unclear(path.get(step).line(), "other boards come before this path"))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** A failure, unless unread tiles lie just where the missing board would be. */
  private Finding unlessStray(int after, int before, Printed at, String reason) {
    return scanner
        .strayBetween(after, before)
        .map(
            line ->
                Finding.unclear(line, "cannot read these tiles as a " + start.shape() + " board"))
        .orElse(Finding.fail(at.line(), reason));
  }
}
