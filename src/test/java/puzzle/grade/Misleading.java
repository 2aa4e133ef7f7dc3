package puzzle.grade;

import static puzzle.grade.Course.FAILURE;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.answer;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;
import static puzzle.grade.WrongPrograms.ALL;
import static puzzle.grade.WrongPrograms.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.call.RunArchive;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.Sandbox;
import puzzle.grade.process.Trees;
import puzzle.grade.reading.Output;
import puzzle.grade.roster.Submission;
import puzzle.grade.ruling.Grade;
import puzzle.testing.Distances;

/** More {@link WrongPrograms}: those for which the usual advice on their fault would mislead. */
final class Misleading {
  private static final Board GOAL = Distances.of(3, 3).goal();
  private static final String TYPE_ERROR =
      """
      Traceback (most recent call last):
        File "hw.py", line 58, in <module>
          print("Time: " + seconds)
      TypeError: can only concatenate str (not "float") to str
      """;

  private Misleading() {}

  static void addAll() {
    program(
        "parity-counts-the-blank",
        "astar2",
        board -> prints(board.blank() % 2 == 1 ? "This puzzle is not solvable.\n" : astar(board)));
    program(
        "one-message-for-every-failure",
        "astar2",
        board ->
            prints(
                (board.blank() % 2 == 1 ? FAILURE : astar(board))
                    .replace(FAILURE, "Not solvable.\n")));
    program("error-after-the-answer", "bfs", board -> crashes(right(board), TYPE_ERROR));
    ALL.put(
        "one-move-is-lacking",
        () -> Course.of(USUAL_GOAL, 10, "bfs", "astar2").grade(Misleading::withOneMoveLacking));
    program("blank-counted-and-never-caught", "astar2", Misleading::withTheBlankCounted);
    ALL.put("archive-that-is-no-zip", () -> ofEmptyFile("hw1.tar.gz"));
  }

  private static String astar(Board board) {
    return right(board).replace("9999", "30");
  }

  /** The blank never moves right from the middle. */
  private static Output withOneMoveLacking(String algorithm, Board start) {
    Student student = new Student(GOAL, List.of(Move.values()));
    student.mayMove = (board, move) -> board.blank() != 4 || move != Move.RIGHT;
    List<Board> path =
        algorithm.equals("bfs")
            ? student.bfs(start, 10)
            : student.bestFirst(start, 10, true, (g, board) -> g + student.manhattan(board));
    return prints(answer(path, student.pushes + 1));
  }

  private static Output withTheBlankCounted(Board start) {
    Student student = new Student(GOAL, List.of(Move.values()));
    List<Board> path =
        student.bestFirst(start, 10, false, (g, board) -> g + student.manhattanWithBlank(board));
    return prints(answer(path, student.pushes + 1));
  }

  private static Grade ofEmptyFile(String name) {
    Isolation none = new Isolation(Isolation.Kind.NO_SANDBOX, List.of(), List.of());
    List<Grade> grades = new ArrayList<>();
    try (Grader grader = new Grader(Course.of(USUAL_GOAL, 10, "bfs").task(), none, 1, () -> {})) {
      Path folder = Files.createTempDirectory("solver");
      List<Submission> one = List.of(Submission.at(Files.createFile(folder.resolve(name))));
      grader.grade(
          one,
          any -> Optional.empty(),
          (any, afresh) -> afresh.get(),
          RunArchive.NONE,
          grades::add);
      Trees.delete(folder);
    } catch (IOException | Sandbox.Unavailable e) {
      throw new AssertionError(e);
    }
    return grades.get(0);
  }
}
