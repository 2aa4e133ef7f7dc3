package puzzle.grade.score;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.grade.Course;
import puzzle.grade.Student;
import puzzle.grade.Student.Avoids;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.reading.Output;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Report;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Rulings;
import puzzle.grade.task.Task;
import puzzle.testing.Orders;

/** Scores, notes and formats, for output that is made in this process. */
class ScoresTest {
  private static final Board GOAL = Board.blankLast(Shape.of(3, 3));
  private static final List<Move> UDLR = List.of(Move.values());
  private static final Course COURSE =
      Course.of(Course.USUAL_GOAL, 10, "bfs", "ids", "astar1", "astar2");
  private static final Task TASK = COURSE.task();

  private static final Map<String, BiFunction<Student, Board, List<Board>>> RIGHT =
      Map.of(
          "bfs", (s, b) -> s.bfs(b, 10),
          "ids", (s, b) -> s.ids(b, 10, Avoids.PATH),
          "astar1", (s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + s.misplaced(n)),
          "astar2", (s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + s.manhattan(n)));

  @Test
  void rightProgramsEarnEverythingHoweverTheyCount() {
    for (List<Move> order : List.of(UDLR, Orders.ofMoves().get(9), Orders.ofMoves().get(22))) {
      for (ToLongFunction<Student> count :
          List.<ToLongFunction<Student>>of(s -> s.pushes, s -> s.visits)) {
        Grade grade = grade((name, board) -> answer(RIGHT.get(name), board, order, count));
        assertThat(Gradebook.csv(TASK).row(grade))
            .isEqualTo("ada,graded,35,35,10,10,7.5,7.5,,,,,,,,\n");
      }
    }
  }

  @Test
  void aTimeoutThatABusyMachineMayHaveCausedIsTriedAgain() {
    Output hung = Course.hangs("");
    Output starved = new Output(hung.end(), -1, hung.signal(), hung.out(), hung.err(), true);
    Set<String> seen = new HashSet<>();
    Grade grade =
        COURSE.grade(
            (name, board) -> seen.add(name + board) ? starved : Course.prints(right(name, board)));
    assertThat(Gradebook.csv(TASK).row(grade)).startsWith("ada,graded,35,");
  }

  @Test
  void idsMayCountItsLastIterationAlone() {
    BiFunction<Student, Board, List<Board>> last =
        (s, b) -> s.dfs(b, new Student(GOAL, UDLR).bfs(b, 10).size() - 1, Avoids.PATH);
    assertThat(gradeWith("ids", board -> answer(last, board, UDLR, s -> s.visits)).noteTexts())
        .isEmpty();
  }

  @Test
  void everyFormatNamesTheFaultsAndTheirCosts() {
    Grade grade =
        gradeWith(
            "astar2", board -> board.equals(GOAL) ? "Segmentation fault" : right("astar2", board));
    // 7.5 * 95% = 7.125
    assertThat(Gradebook.csv(TASK).row(grade))
        .isEqualTo("ada,graded,34.63,35,10,10,7.5,7.13,,astar2: solved-board,,,,,,\n");
    assertThat(Gradebook.json().row(grade))
        .startsWith(
            "{\"submission\":\"ada\",\"status\":\"graded\",\"score\":34.63,\"max\":35,\"notes\":[],")
        .contains(
            "\"astar2\":{\"score\":7.13,\"max\":7.5,\"passed\":35,\"boards\":36,\"failures\":"
                + "[{\"board\":[[1,2,3],[4,5,6],[7,8,0]],\"verdict\":\"FAIL\",\"reason\":")
        .endsWith(
            "\"faults\":[{\"name\":\"solved-board\",\"cost\":0.37,\"board\":[[1,2,3],[4,5,6],[7,8,0]],"
                + "\"like\":null}]}},\"id\":null,\"late\":false,\"rulings\":[],"
                + "\"writeup\":null,\"penalty\":null,\"version\":null}\n");
    assertThat(Gradebook.gradescope().row(grade))
        .startsWith("{\"score\":34.63,\"output\":\"ada: 34.63")
        .contains("{\"name\":\"bfs\",\"score\":10,\"max_score\":10,\"status\":\"passed\"")
        .contains("{\"name\":\"astar2\",\"score\":7.13,\"max_score\":7.5,\"status\":\"failed\"")
        .contains("solved-board in astar2 (-0.37 points)");
    Gradebook table = Gradebook.table(TASK, List.of("ada"), Rulings.NONE);
    assertThat(table.row(grade) + table.row(grade) + table.foot())
        .contains("The commonest faults:\n  solved-board, 2 students");
  }

  @Test
  void aReportNamesEachFaultOnceAndLeavesOutTheGradersNotes() {
    Grade grade =
        grade(
            (name, board) ->
                name.equals("bfs")
                    ? "No solution found."
                    : right(name, board).replace("moves = 3", "moves = 4"));
    assertThat(Gradebook.csv(TASK).row(grade))
        .startsWith("ada,review,22.5,35,0,9,")
        .contains("bfs: nothing was solved");
    assertThat(Report.forClass(grade))
        .containsSubsequence(
            "This score is provisional",
            "The goal is 1 2 3/4 5 6/7 8 *, the cutoff is 10, and a run may take 10 s. Graded by solver 4.",
            "The reference count is",
            "nothing-solved in bfs (-10 points)",
            "wrong-count in ids, astar1, astar2 (-2.5 points)",
            "(3 moves)",
            "17 | Number of moves = 4",
            "one less than the number of boards",
            "| hw ids\n")
        .containsOnlyOnce("wrong-count")
        .doesNotContain("--goal", "misses in");
    assertThat(Gradebook.report().row(grade))
        .startsWith(Report.forOne(grade))
        .contains("--commands")
        .doesNotContain("--goal");
    assertThat(Gradebook.gradescope().row(grade)).contains("\"output\":\"A person must look");
  }

  @Test
  void aTinyCountIsNotedButNeedsNobody() {
    Grade tiny = gradeWith("bfs", board -> answer(RIGHT.get("bfs"), board, UDLR, s -> 12));
    assertThat(Gradebook.csv(TASK).row(tiny))
        .startsWith("ada,graded,35,")
        .contains("bfs: the count is too small to be of states enqueued");
    assertThat(Gradebook.report().row(tiny))
        .containsOnlyOnce("too small")
        .contains("bfs: Your count is too small");
  }

  @Test
  void countsShowWhatPathsCannot() {
    assertNote(
        gradeWith("astar1", board -> right("astar2", board)), "astar1, astar2: the same paths");
    BiFunction<Student, Board, List<Board>> blind = (s, b) -> s.bestFirst(b, 10, true, (g, n) -> g);
    assertNote(
        gradeWith("astar2", board -> answer(blind, board, UDLR, s -> s.pushes)),
        "astar2: it enqueues more than half");
  }

  @Test
  void anotherGoalIsNoted() {
    Grade grade =
        Course.of(Course.USUAL_GOAL, 10, "bfs")
            .on(board("4 1 3/7 2 5/* 8 6"))
            .grade(
                (name, board) -> {
                  List<Board> path = new Student(GOAL, UDLR).bfs(board, 10);
                  return Course.prints(Course.grids(path.stream().limit(3).toList()));
                });
    assertNote(grade, "bfs: a legal path ends at");
  }

  @Test
  void namesStayTextAndANotRunScoreIsEmpty() {
    Grade grade =
        COURSE.gradeOf("=1+1;@x,\"y\"\n\033[2J", Sheet.notRun(new NotRunnable("-2", "<b>")));
    assertThat(Gradebook.csv(TASK).head())
        .isEqualTo(
            "submission,status,score,max,bfs,ids,astar1,astar2,notes,faults,id,late,ruling,writeup,penalty,version\n");
    assertThat(Gradebook.csv(TASK).row(grade))
        .isEqualTo(
            "\"'=1+1;'@x,\"\"y\"\"\\u000a\\u001b[2J\",not-run,,35,,,,,\"'-2; <b>\",,,,,,,\n");
    assertThat(Gradebook.json().row(grade)).contains("\"score\":null").hasLineCount(1);
    assertThat(Gradebook.gradescope().row(grade))
        .contains("A person must look", "\"output_format\":\"text\"");
    Gradebook table = Gradebook.table(TASK, List.of(grade.name()), Rulings.NONE);
    assertThat(table.row(grade) + table.foot() + Report.forClass(grade)).doesNotContain("\033");
  }

  private static void assertNote(Grade grade, String start) {
    assertThat(grade.noteTexts()).anyMatch(note -> note.startsWith(start));
    assertThat(grade.status()).isEqualTo("review");
  }

  private static String right(String name, Board board) {
    return answer(RIGHT.get(name), board, UDLR, s -> s.pushes);
  }

  private static String answer(
      BiFunction<Student, Board, List<Board>> search,
      Board board,
      List<Move> order,
      ToLongFunction<Student> count) {
    Student student = new Student(GOAL, order);
    List<Board> path = search.apply(student, board);
    return Course.answer(path, count.applyAsLong(student));
  }

  /** A right submission but for one algorithm. */
  private static Grade gradeWith(String odd, Function<Board, String> output) {
    return grade((name, board) -> name.equals(odd) ? output.apply(board) : right(name, board));
  }

  private static Grade grade(BiFunction<String, Board, String> output) {
    return COURSE.grade(output.andThen(Course::prints));
  }

  @Test
  void anIdsThatCallsBfsIsCaughtOnTheBoardsThatBothGet() {
    assertNote(gradeWith("ids", board -> right("bfs", board)), "bfs, ids: the same paths");
  }
}
