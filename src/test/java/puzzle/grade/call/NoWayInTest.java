package puzzle.grade.call;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.output;
import static puzzle.grade.Course.prints;
import static puzzle.testing.Boards.board;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.grade.Course;
import puzzle.grade.process.Execution.End;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Report;
import puzzle.grade.ruling.Grade;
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
    assertThat(grade.noteTexts().get(0)).startsWith("hw: the program crashed: RecursionError");
    assertThat(Gradebook.report().row(grade))
        .containsSubsequence(
            "Not run: hw: the program crashed: RecursionError", "hw bfs failing-board.txt")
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
    assertThat(Report.forClass(grade)).contains("pop from empty list").doesNotContain("--commands");
  }

  @Test
  void aComplaintAboutTheBoardIsNearerThanAUsageLine() {
    Grade grade =
        COURSE.gradeCalls(
            (words, input) -> prints(words.size() == 3 ? "Invalid board" : "Usage: hw"));
    assertThat(grade.noteTexts().get(0)).startsWith("hw: the program said: Invalid board");
  }

  @Test
  void aBoardOfItsOwnIsNoAnswerEvenIfItsPathPassesOurs() {
    String fixed = Course.answer(Distances.of(3, 3).firstPathFrom(board("* 1 2/4 5 3/7 8 6")), 9);
    Grade grade = COURSE.gradeCalls((words, input) -> prints(fixed));
    assertThat(grade.noteTexts().get(0)).startsWith("hw: the program prints the same boards");
  }

  @ParameterizedTest
  @CsvSource({
    "main.py, hw.py, ModuleNotFoundError: No module named 'numpy', review",
    "main.py, hw.py, IndexError: list index out of range, review",
    "main.py, hw.py, '', review",
    "hw.py, starter/solver.py, ModuleNotFoundError: No module named 'numpy', review",
    "hw.py, example.py, IndexError: list index out of range, review",
    "hw.py, solver.py, SyntaxError: invalid syntax, review",
    "plot.py, hw.py, ModuleNotFoundError: No module named 'numpy', graded",
    "domain.py, hw.py, '', graded",
    "generate.py, org.example.Solver, IndexError: list index out of range, graded"
  })
  void aProgramThatMayBeTheRealOneIsNotPassedOverInSilence(
      String first, String second, String error, String status) {
    Grade grade =
        Course.of(Course.USUAL_GOAL, 10, "bfs")
            .gradeCalls(
                List.of(first, second),
                (words, input) ->
                    words.get(0).equals(first)
                        ? crashes("", error)
                        : Course.prints(Course.right(Course.start(input))));
    assertThat(grade.status()).isEqualTo(status);
    assertThat(String.join("", grade.noteTexts()).contains(first + " gives no answer"))
        .isEqualTo(status.equals("review"));
  }

  @Test
  void theMachineLacksOnlyWhatEndedTheRun() {
    String missing = "sh: 1: ruby: not found\n";
    assertThat(
            Report.forClass(
                COURSE.gradeCalls((words, input) -> output(End.ITSELF, 127, "", missing))))
        .contains("this machine lacks ruby");
    assertThat(
            Report.forClass(
                COURSE.gradeCalls((words, input) -> crashes("", missing + "NameError: x\n"))))
        .contains("Not run: hw: the program crashed: NameError");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NameError: name 'x' is not defined",
        "ModuleNotFoundError: No module named 'numpy'"
      })
  void aBrokenFileThatNobodyWasMeantToRunIsNamedAndNotBlamed(String error) {
    Grade grade =
        COURSE.gradeCalls(
            List.of("check.py", "hw.py"),
            (words, input) ->
                words.get(0).equals("check.py")
                    ? crashes("", error)
                    : prints("usage: hw --alg NAME"));
    assertThat(grade.noteTexts().get(0))
        .startsWith("check.py: ")
        .contains("also tried, with no answer: hw.py", "--commands")
        .doesNotContain("program's own");
    assertThat(Report.forClass(grade)).contains("check.py", "tried too, and gave no answer: hw.py");
  }

  @Test
  void anErrorIsTheProgramsOwnIfEveryFileHasOne() {
    Grade grade =
        COURSE.gradeCalls(List.of("a.py", "b.py"), (words, input) -> crashes("", "NameError: x"));
    assertThat(grade.noteTexts().get(0)).contains("the program's own");
  }

  @ParameterizedTest
  @CsvSource({"Queue, only Python 2 has", "búsqueda, lacks the Python module búsqueda "})
  void aMissingModuleIsNamedWhole(String module, String said) {
    Grade grade =
        COURSE.gradeCalls(
            (words, input) -> crashes("", "ModuleNotFoundError: No module named '" + module + "'"));
    assertThat(grade.noteTexts().get(0)).contains(said);
  }
}
