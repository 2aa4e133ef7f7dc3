package puzzle.grade.check;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;

/** Follows a printed path from the start to the goal, and finds the first place where it strays. */
record Steps(List<Printed> boards, Board start, Board goal, BoardScanner scanner) {
  Steps with(List<Printed> others) {
    return new Steps(others, start, goal, scanner);
  }

  boolean isEmpty() {
    return boards.isEmpty();
  }

  /** The number of moves. */
  int length() {
    return boards.size() - 1;
  }

  Printed first() {
    return boards.get(0);
  }

  Printed last() {
    return boards.get(length());
  }

  /** Where the last of its boards was printed, whichever way round that was. */
  int lastLine() {
    return Math.max(first().line(), last().line());
  }

  /** A path of no move or one looks just like an echo of the start and the goal. */
  boolean mayBeEcho() {
    return !isEmpty() && boards.stream().allMatch(board -> board.is(start) || board.is(goal));
  }

  /** Whether legal moves lead from the start to some other board than the goal. */
  boolean endsElsewhere() {
    return !legalPath().isEmpty() && !last().is(goal) && !last().is(start);
  }

  /** The boards if legal moves lead through all of them from the start, and otherwise none. */
  List<Board> legalPath() {
    return !isEmpty() && first().is(start) && hasNoJump()
        ? new View<>(boards.size(), step -> requireNonNull(boards.get(step).board()))
        : List.of();
  }

  boolean hasNoJump() {
    return firstJump() == boards.size();
  }

  boolean isLegible() {
    return 2 * boards.stream().filter(Printed::isBoard).count() > boards.size();
  }

  boolean isGoalFirst() {
    boolean isFromGoal = length() > 0 && first().is(goal) && !first().is(start);
    return isFromGoal && (last().is(start) || hasNoJump());
  }

  /** Nothing if legal moves lead from the start to the goal. */
  Optional<Fault> fault() {
    int jump = firstJump();
    if (isMisread(jump)) {
      return Optional.of(
          Kind.UNREAD_TILES.at(
              boards.get(first().is(start) ? Math.min(jump, length()) : 0).line(), start.shape()));
    } else if (!first().is(start)) {
      return unlessStray(0, first().line(), Kind.WRONG_START.at(first().line(), start));
    } else if (jump == boards.size()) {
      Fault elsewhere = Kind.ENDS_ELSEWHERE.at(last().line(), last().inWords());
      return unlessStray(last().line(), Integer.MAX_VALUE, elsewhere).filter(f -> !last().is(goal));
    }
    Printed from = boards.get(jump - 1);
    Printed to = boards.get(jump);
    Fault illegal = Kind.ILLEGAL_STEP.at(to.line(), from.asFact(), to.asFact());
    return from.is(goal)
        ? Optional.of(Kind.BOARDS_AFTER.at(to.line()))
        : unlessStray(Math.min(from.line(), to.line()), Math.max(from.line(), to.line()), illegal);
  }

  /**
   * Whether the first fault would go if a blank that the program left out lay elsewhere in its row.
   */
  private boolean isMisread(int jump) {
    if (!scanner.unmarked.mayBeLeftOut()) {
      return false;
    } else if (!first().is(start)) {
      return first().withBlankAnywhereInItsRow().contains(start);
    } else if (jump == boards.size()) {
      return !last().is(goal) && last().withBlankAnywhereInItsRow().contains(goal);
    }
    List<Board> next = boards.get(jump).withBlankAnywhereInItsRow();
    return boards.get(jump - 1).withBlankAnywhereInItsRow().stream()
        .anyMatch(from -> next.stream().anyMatch(from::isNextTo));
  }

  /** The place of the first board that is not one move from the board before. */
  private int firstJump() {
    int step = 1;
    while (step < boards.size() && boards.get(step - 1).isNextTo(boards.get(step))) {
      step++;
    }
    return step;
  }

  /** Returns the fault, or a doubt if unread tiles lie just where the missing board would be. */
  private Optional<Fault> unlessStray(int after, int before, Fault fault) {
    Optional<Integer> stray = scanner.strayBetween(after, before);
    return Optional.of(stray.isEmpty() ? fault : Kind.UNREAD_TILES.at(stray.get(), start.shape()));
  }
}
