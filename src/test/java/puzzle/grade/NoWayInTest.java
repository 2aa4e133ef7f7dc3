package puzzle.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.output;
import static puzzle.grade.Course.prints;
import static puzzle.testing.Boards.board;

import org.junit.jupiter.api.Test;
import puzzle.submission.Execution.End;
import puzzle.testing.Distances;

/** What is said when no call gets an answer. */
class NoWayInTest {
  private static final Course COURSE = Course.of(USUAL_GOAL, 10, "bfs", "ids");

  @Test
  void aProgramsOwnErrorComesFirst() {
    Grade grade =
        COURSE.gradeCalls(
            (words, input) ->
                words.contains("board.txt")
                    ? crashes("", "RecursionError: maximum recursion depth exceeded\n")
                    : crashes("usage: hw ALGORITHM FILE\n", ""));
    assertThat(grade.status()).isEqualTo("not-run");
    assertThat(grade.noteTexts().get(0)).startsWith("the program crashed: RecursionError");
    assertThat(Gradebook.report().row(grade))
        .containsSubsequence(
            "Not run: the program crashed: RecursionError", "hw bfs failing-board.txt")
        .doesNotContain("usage", "how to start it");
  }

  @Test
  void ofCrashesThatTheCallMayExplainTheDeepestIsShown() {
    String frame = "  File \"hw.py\", line 3\n    step()\n";
    Grade grade =
        COURSE.gradeCalls(
            (words, input) ->
                words.size() > 9
                    ? crashes("", frame + frame + "IndexError: pop from empty list\n")
                    : crashes("", frame + "IndexError: list index out of range\n"));
    assertThat(grade.noteTexts().get(0)).contains("pop from empty list", "--commands");
    assertThat(grade.report()).contains("pop from empty list").doesNotContain("--commands");
  }

  @Test
  void aComplaintAboutTheBoardIsNearerThanAUsageLine() {
    Grade grade =
        COURSE.gradeCalls(
            (words, input) -> prints(words.size() == 3 ? "Invalid board" : "Usage: hw"));
    assertThat(grade.noteTexts().get(0)).startsWith("the program said: Invalid board");
  }

  @Test
  void aBoardOfItsOwnIsNoAnswerEvenIfItsPathPassesOurs() {
    String fixed = Course.answer(Distances.of(3, 3).firstPathFrom(board("* 1 2/4 5 3/7 8 6")), 9);
    Grade grade = COURSE.gradeCalls((words, input) -> prints(fixed));
    assertThat(grade.noteTexts().get(0)).startsWith("the program prints the same boards");
  }

  @Test
  void theMachineLacksOnlyWhatEndedTheRun() {
    String missing = "sh: 1: ruby: not found\n";
    assertThat(COURSE.gradeCalls((words, input) -> output(End.ITSELF, 127, "", missing)).report())
        .contains("this machine lacks ruby");
    assertThat(
            COURSE.gradeCalls((words, input) -> crashes("", missing + "NameError: x\n")).report())
        .contains("Not run: the program crashed: NameError");
  }
}
