package puzzle.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.check.Assessment;
import puzzle.grade.Student.Avoids;
import puzzle.output.Grid;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.submission.Execution;
import puzzle.submission.Program;
import puzzle.testing.Orders;

/** Scores, notes and formats, for output that is made in this process. */
class ScoresTest {
  private static final Board GOAL = Board.blankLast(Shape.of(3, 3));
  private static final List<Move> UDLR = List.of(Move.values());
  private static final Task TASK =
      new Task(
          List.of(
              new Subject("bfs", new BreadthFirst(), false, BigDecimal.TEN),
              new Subject("ids", new IterativeDeepening(), false, BigDecimal.TEN),
              new Subject("astar1", new AStar(new MisplacedTiles()), true, new BigDecimal("7.5")),
              new Subject(
                  "astar2", new AStar(new ManhattanDistance()), true, new BigDecimal("7.5"))),
          GOAL,
          10,
          new BoardChoice(GOAL, 10, 0).choose(24),
          Duration.ofSeconds(10));
  private static final List<TestBoard> QUESTIONS =
      TASK.boards().stream()
          .map(board -> new TestBoard(board, TASK, new BreadthFirst()))
          .sorted(Comparator.comparingInt(TestBoard::depth))
          .toList();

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
        assertThat(Gradebook.csv(TASK).row(grade)).isEqualTo("ada,graded,35,35,10,10,7.5,7.5,\n");
      }
    }
  }

  @Test
  void idsMayCountItsLastIterationAlone() {
    BiFunction<Student, Board, List<Board>> last =
        (s, b) -> s.dfs(b, new Student(GOAL, UDLR).bfs(b, 10).size() - 1, Avoids.PATH);
    assertThat(gradeWith("ids", board -> answer(last, board, UDLR, s -> s.visits)).notes).isEmpty();
  }

  @Test
  void pointsAreTheShareOfBoardsPassed() {
    Grade grade =
        gradeWith(
            "astar2", board -> board.equals(GOAL) ? "Segmentation fault" : right("astar2", board));
    // 7.5 * 23 / 24 = 7.1875
    assertThat(Gradebook.csv(TASK).row(grade)).isEqualTo("ada,graded,34.69,35,10,10,7.5,7.19,\n");
    assertThat(Gradebook.json().row(grade))
        .startsWith(
            "{\"submission\":\"ada\",\"status\":\"graded\",\"score\":34.69,\"max\":35,\"notes\":[],")
        .contains(
            "\"astar2\":{\"score\":7.19,\"max\":7.5,\"passed\":23,\"boards\":24,\"failures\":"
                + "[{\"board\":[[1,2,3],[4,5,6],[7,8,0]],\"verdict\":\"FAIL\",\"reason\":");
    assertThat(Gradebook.gradescope().row(grade))
        .startsWith("{\"score\":34.69,\"output\":\"ada: 34.69")
        .contains("{\"name\":\"bfs\",\"score\":10,\"max_score\":10,\"status\":\"passed\"")
        .contains("{\"name\":\"astar2\",\"score\":7.19,\"max_score\":7.5,\"status\":\"failed\"");
  }

  @Test
  void aStubEarnsNothing() {
    Grade grade = gradeWith("bfs", board -> "No solution found.");
    assertThat(Gradebook.csv(TASK).row(grade))
        .startsWith("ada,review,25,35,0,10,")
        .contains("bfs: nothing was solved");
  }

  @Test
  void unclearOutputEarnsNothingAndAsksForAPerson() {
    Grade grade = gradeWith("bfs", board -> board.equals(GOAL) ? "Hm." : right("bfs", board));
    assertThat(Gradebook.csv(TASK).row(grade)).startsWith("ada,review,34.58,35,9.58,");
    assertThat(grade.worst()).hasToString("UNCLEAR");
    assertThat(Gradebook.gradescope().row(grade)).contains("\"output\":\"A person must look");
  }

  @Test
  void missingOrTinyNumbersAreNotedButNeedNobody() {
    Grade bare = gradeWith("ids", board -> right("ids", board).replaceAll("Number.*", ""));
    assertThat(bare.noteTexts())
        .containsExactly(
            "ids: the number of moves is missing", "ids: the number of states enqueued is missing");
    Grade tiny = gradeWith("bfs", board -> answer(RIGHT.get("bfs"), board, UDLR, s -> 12));
    assertThat(tiny.noteTexts())
        .containsExactly("bfs: the count is too small to be of states enqueued");
    assertThat(List.of(bare, tiny))
        .allMatch(
            grade ->
                grade.status().equals("graded") && grade.score().orElseThrow().intValue() == 35);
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
  void anotherGoalAndALastCrashAreNoted() {
    assertNote(
        gradeWith(
            "bfs", board -> Grid.of(board) + "\n" + Grid.of(board.after(board.moves().get(0)))),
        "bfs: a legal path ends at");
    assertNote(
        gradeWith("bfs", board -> right("bfs", board) + "Traceback (most recent invocation last):"),
        "bfs: a right path is followed by a crash");
  }

  @Test
  void namesStayTextAndANotRunScoreIsEmpty() {
    Grade grade = Grade.notRun("=1+1;@x,\"y\"\n\033[2J", TASK, "-2 <b>");
    assertThat(Gradebook.csv(TASK).head())
        .isEqualTo("submission,status,score,max,bfs,ids,astar1,astar2,notes\n");
    assertThat(Gradebook.csv(TASK).row(grade))
        .isEqualTo("\"'=1+1;'@x,\"\"y\"\"\\u000a\\u001b[2J\",not-run,,35,,,,,'-2 <b>\n");
    assertThat(Gradebook.json().row(grade)).contains("\"score\":null").hasLineCount(1);
    assertThat(Gradebook.gradescope().row(grade))
        .contains("A person must look", "\"output_format\":\"text\"");
    Gradebook table = Gradebook.table(TASK, List.of(grade.name()));
    assertThat(table.row(grade) + table.foot() + grade.report()).doesNotContain("\033");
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
    return path.isEmpty()
        ? "No solution found.\n"
        : path.stream().map(Grid::of).collect(joining("\n"))
            + "\nNumber of moves = %d\nNumber of states enqueued = %d\n"
                .formatted(path.size() - 1, count.applyAsLong(student));
  }

  /** A right submission but for one algorithm. */
  private static Grade gradeWith(String odd, Function<Board, String> output) {
    return grade((name, board) -> name.equals(odd) ? output.apply(board) : right(name, board));
  }

  private static Grade grade(BiFunction<String, Board, String> output) {
    Invocation invocation = Invocation.allFor(Program.command(List.of("hw"))).get(0);
    List<AlgorithmGrade> marks =
        TASK.subjects().stream()
            .map(
                subject ->
                    new AlgorithmGrade(
                        subject,
                        invocation,
                        QUESTIONS.stream()
                            .map(q -> run(q, subject, output.apply(subject.name(), q.start())))
                            .toList()))
            .toList();
    return new Grade("ada", TASK, marks, Notes.on(marks));
  }

  private static Run run(TestBoard board, Subject subject, String output) {
    Assessment found =
        board.judge(subject).assess(new ByteArrayInputStream(output.getBytes(UTF_8)));
    return new Run(
        board,
        found.verdict(),
        found.kind(),
        Run.PathSummary.of(found.path()),
        found.statesMoves(),
        Execution.End.ITSELF,
        0,
        List.of(),
        Optional.empty());
  }
}
