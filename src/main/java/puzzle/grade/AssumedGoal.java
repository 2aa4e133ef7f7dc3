package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Finds out whether a program that solves nothing was written for another year's goal. */
final class AssumedGoal {
  static final Shape THREE_BY_THREE = Shape.of(3, 3);

  private AssumedGoal() {}

  /** The goals that handouts set for this shape, but for this one. */
  static List<Board> others(Board goal) {
    Shape shape = goal.shape();
    List<Board> usual =
        new ArrayList<>(
            List.of(Board.blankLast(shape), Board.blankFirst(shape), Board.snail(shape)));
    if (shape.equals(THREE_BY_THREE)) {
      usual.add(Board.of(shape, 1, 2, 3, 4, 0, 5, 6, 7, 8));
      usual.add(Board.of(shape, 7, 8, 1, 6, 0, 2, 5, 4, 3));
    }
    return usual.stream().filter(other -> !other.equals(goal)).toList();
  }

  /** The option that sets the goal for which one of these calls solves an easy board. */
  static Optional<String> of(List<Attempt> calls, Tester tester) {
    Board own = tester.task().goal();
    return others(own).stream()
        .filter(goal -> goal.shape().equals(THREE_BY_THREE))
        .filter(goal -> solves(calls, TestBoard.near(goal, 2, tester.task().cutoff()), tester))
        .findFirst()
        .map(goal -> "--goal \"" + goal + "\"");
  }

  /** A call that hangs costs a timeout, so none follows it. */
  private static boolean solves(List<Attempt> calls, TestBoard board, Tester tester) {
    return calls.stream()
        .map(call -> tester.run(call.invocation(), call.subject(), board))
        .filter(run -> run.hangs() || run.reachesGoal())
        .findFirst()
        .filter(Run::reachesGoal)
        .isPresent();
  }

  static String forStudent(String option) {
    return "The program does solve a board for another goal. If that is the goal of your handout, run grade with "
        + option
        + ".";
  }

  static String forGrader(String option) {
    return "it solves a board for another goal; if that is the goal you set, grade with " + option;
  }
}
