package puzzle.grade.call;

import java.util.List;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.grade.bugs.UsualGoals;
import puzzle.grade.reading.Run;
import puzzle.grade.task.TestBoard;

/** Finds out whether a program that solves nothing was written for another year's goal. */
public final class AssumedGoal {
  private AssumedGoal() {}

  /** The option that sets the goal for which one of these calls solves an easy board. */
  public static Optional<String> of(List<Attempt> calls, Tester tester) {
    Board own = tester.task().goal();
    return UsualGoals.besides(own).stream()
        .filter(goal -> goal.shape().equals(Shape.of(3, 3)))
        .filter(goal -> solves(calls, TestBoard.near(goal, 2, tester.task().cutoff()), tester))
        .findFirst()
        .map(goal -> "--goal \"" + goal + "\"");
  }

  /** Whether one of the calls solves the board. It stops at a hang, since each costs a timeout. */
  private static boolean solves(List<Attempt> calls, TestBoard board, Tester tester) {
    return calls.stream()
        .map(call -> tester.run(call.invocation(), call.subject(), board))
        .filter(run -> run.hangs() || run.reachesGoal())
        .findFirst()
        .filter(Run::reachesGoal)
        .isPresent();
  }

  public static String forStudent(String option) {
    return "The program does solve a board for another goal. If that is the goal of your handout, run grade with "
        + option
        + ".";
  }

  public static String forGrader(String option) {
    return "it solves a board for another goal; if that is the goal you set, grade with " + option;
  }
}
