package puzzle.grade;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static puzzle.testing.Boards.board;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.bugs.Likeness;
import puzzle.output.Grid;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.DepthLimited;
import puzzle.search.Greedy;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.SuccessorOrder;
import puzzle.submission.Execution;
import puzzle.submission.Execution.End;
import puzzle.submission.Installation;
import puzzle.submission.NotRunnable;
import puzzle.submission.Program;
import puzzle.submission.Submission.Origin;
import puzzle.testing.Distances;
import puzzle.testing.Effort;

/** Grades programs that are functions, in this process. */
record Course(Task task, Map<String, List<Board>> ownBoards, Rubric rubric) {
  static final String USUAL_GOAL = "1 2 3/4 5 6/7 8 *";
  static final String FAILURE = "No solution found.\n";
  static final String PRESS_ENTER =
      """
      Traceback (most recent call last):
        File "hw.py", line 9, in <module>
          input("Press Enter")
      EOFError: EOF when reading a line
      """;

  private static final Map<String, Subject> SUBJECTS =
      Map.of(
          "bfs",
          new Subject("bfs", new BreadthFirst(), false, BigDecimal.TEN),
          "dfs",
          new Subject("dfs", new DepthLimited(SuccessorOrder.USUAL), false, BigDecimal.TEN),
          "ids",
          new Subject("ids", new IterativeDeepening(), false, BigDecimal.TEN),
          "greedy",
          new Subject(
              "greedy",
              new Greedy(new ManhattanDistance(), SuccessorOrder.USUAL),
              true,
              BigDecimal.TEN),
          "astar1",
          new Subject("astar1", new AStar(new MisplacedTiles()), true, new BigDecimal("7.5")),
          "astar2",
          new Subject("astar2", new AStar(new ManhattanDistance()), true, new BigDecimal("7.5")));

  private static final Map<String, BoardChoice> CHOICES = new ConcurrentHashMap<>();
  private static final Map<Course, SubmissionGrader> GRADERS = new ConcurrentHashMap<>();

  /** The default goal, another year's, and the snail. */
  static List<String> goals() {
    return Effort.either(
        List.of(USUAL_GOAL), List.of(USUAL_GOAL, "7 8 1/6 * 2/5 4 3", "1 2 3/8 * 4/7 6 5"));
  }

  /** All the boards that this algorithm gets. */
  static List<Board> usualBoards(String goal, int cutoff, String algorithm) {
    Course course = of(goal, cutoff, algorithm);
    return Stream.concat(course.task.boards().stream(), course.ownBoards.get(algorithm).stream())
        .toList();
  }

  static Course of(String goal, int cutoff, String... algorithms) {
    BoardChoice choice =
        CHOICES.computeIfAbsent(goal + cutoff, key -> new BoardChoice(board(goal), cutoff, 0));
    List<Subject> subjects = Stream.of(algorithms).map(SUBJECTS::get).toList();
    Task task =
        new Task(
            subjects,
            board(goal),
            cutoff,
            choice.shared(BoardChoice.USUAL_BOARDS),
            Duration.ofSeconds(10));
    return new Course(
        task, subjects.stream().collect(toMap(Subject::name, choice::own)), Rubric.USUAL);
  }

  Course with(Rubric other) {
    return new Course(task, ownBoards, other);
  }

  Course on(Board... boards) {
    return new Course(
        new Task(task.subjects(), task.goal(), task.cutoff(), List.of(boards), task.timeout()),
        Map.of(),
        rubric);
  }

  /** A program that takes the algorithm as its argument and a grid on standard input. */
  Grade grade(BiFunction<String, Board, Output> program) {
    return gradeCalls(
        (words, input) ->
            words.size() == 2 && input.contains("*") && SUBJECTS.containsKey(words.get(1))
                ? program.apply(words.get(1), start(input))
                : prints("usage: hw ALGORITHM"));
  }

  /** A program of its command and its standard input. */
  Grade gradeCalls(BiFunction<List<String>, String, Output> program) {
    return gradeCalls(List.of("hw"), program);
  }

  /** The same, for a submission with these files that might be its program. */
  Grade gradeCalls(List<String> files, BiFunction<List<String>, String, Output> program) {
    return gradeRuns(
        files,
        (request, hasAnswered) -> {
          boolean isGrid =
              request.piped() && request.input().lines().count() == task.goal().shape().rows();
          return program.apply(
              request.program().apply("board.txt").words(), isGrid ? request.input() : "");
        });
  }

  /** A program of the whole request, which may ask whether it would be stopped at a pause. */
  Grade gradeRuns(
      List<String> files, BiFunction<Installation.Order, Predicate<Output>, Output> program) {
    SubmissionGrader grader =
        GRADERS.computeIfAbsent(
            this, key -> new SubmissionGrader(task, ownBoards, rubric, Runnable::run));
    List<Program> programs = files.stream().map(file -> Program.command(List.of(file))).toList();
    try {
      return gradeOf("ada", grader.grade(tester(program), false, programs, Optional.empty()));
    } catch (NotRunnable e) {
      return gradeOf("ada", Sheet.notRun(e));
    }
  }

  Tester tester(BiFunction<Installation.Order, Predicate<Output>, Output> program) {
    ProgramRunner runner =
        new ProgramRunner() {
          @Override
          public <T> T run(
              Installation.Order request,
              boolean alone,
              Predicate<Output> hasAnswered,
              Function<Output, T> reader) {
            return reader.apply(program.apply(request, hasAnswered));
          }
        };
    return new Tester("ada", runner, task, RunArchive.NONE);
  }

  Grade gradeOf(String name, Sheet sheet) {
    return new Grade(name, Origin.UNKNOWN, task, sheet, List.of());
  }

  /** The path with its counts, or the failure message if there is none. */
  static String answer(List<Board> path, long enqueued) {
    return path.isEmpty() ? FAILURE : grids(path) + counts(path.size() - 1, enqueued);
  }

  /** The answer of a right program, for the usual goal and cutoff. */
  static String right(Board board) {
    return isFar(board) ? FAILURE : answer(Distances.of(3, 3).firstPathFrom(board), 9999);
  }

  static boolean isFar(Board board) {
    return Distances.of(3, 3).to(board) < 0 || Distances.of(3, 3).to(board) > 10;
  }

  static Board start(String grid) {
    return board(grid.strip().replace('\n', '/'));
  }

  static String grids(List<Board> boards) {
    return boards.stream().map(board -> Grid.of(board) + "\n").collect(joining());
  }

  static String counts(int moves, long enqueued) {
    return "Number of moves = " + moves + "\nNumber of states enqueued = " + enqueued + "\n";
  }

  static Output prints(String out) {
    return output(End.ITSELF, 0, out, "");
  }

  static Output crashes(String out, String err) {
    return output(End.ITSELF, 1, out, err);
  }

  static Output hangs(String out) {
    return output(End.TIMEOUT, -1, out, "");
  }

  static Output output(End end, int exit, String out, String err) {
    return new Output(
        end,
        exit,
        new Execution(end, exit, Path.of(""), text -> text).signal(),
        new Printout(out, false),
        new Printout(err, true),
        false,
        false);
  }

  /** The names of the first algorithm's faults. */
  static List<String> faults(Grade grade) {
    return grade.sheet.marks().get(0).faults().stream().map(Fault::toString).toList();
  }

  /** What the first algorithm is said to behave like, for one of its faults. */
  static List<Likeness> like(Grade grade, Fault fault) {
    String json =
        grade.sheet.marks().get(0).faultsAsJson().stream()
            .filter(each -> each.contains("\"" + fault + "\""))
            .collect(joining());
    return Stream.of(Likeness.values())
        .filter(
            like -> json.matches(".*(:\"|, or )" + Pattern.quote(like.search()) + "(\"|, or ).*"))
        .toList();
  }

  static double score(Grade grade) {
    return grade.score().orElseThrow().doubleValue();
  }
}
