package puzzle.grade;

import static java.util.stream.Collectors.joining;
import static puzzle.testing.Boards.board;

import java.math.BigDecimal;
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
import puzzle.grade.bugs.Likeness;
import puzzle.grade.call.ProgramRunner;
import puzzle.grade.call.RunArchive;
import puzzle.grade.call.Tester;
import puzzle.grade.language.Build;
import puzzle.grade.language.Installation;
import puzzle.grade.process.Execution;
import puzzle.grade.process.Execution.End;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Output;
import puzzle.grade.reading.Printout;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.ruling.Grade;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.BoardChoice;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Rubric;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;
import puzzle.output.Grid;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.DepthLimited;
import puzzle.search.Greedy;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.SuccessorOrder;
import puzzle.testing.Distances;
import puzzle.testing.Effort;

/** Grades programs that are functions, in this process. */
public record Course(Task task) {
  public static final String USUAL_GOAL = "1 2 3/4 5 6/7 8 *";
  public static final String FAILURE = "No solution found.\n";
  public static final String PRESS_ENTER =
      """
      Traceback (most recent call last):
        File "hw.py", line 9, in <module>
          input("Press Enter")
      EOFError: EOF when reading a line
      """;

  private static final Map<String, Subject> SUBJECTS =
      Map.of(
          "bfs",
          new Subject("bfs", new BreadthFirst(), false, BigDecimal.TEN, List.of()),
          "dfs",
          new Subject(
              "dfs", new DepthLimited(SuccessorOrder.USUAL), false, BigDecimal.TEN, List.of()),
          "ids",
          new Subject(
              "ids",
              new IterativeDeepening(SuccessorOrder.USUAL),
              false,
              BigDecimal.TEN,
              List.of()),
          "greedy",
          new Subject(
              "greedy",
              new Greedy(new ManhattanDistance(), SuccessorOrder.USUAL),
              true,
              BigDecimal.TEN,
              List.of()),
          "astar1",
          new Subject(
              "astar1",
              new AStar(new MisplacedTiles(), SuccessorOrder.USUAL),
              true,
              new BigDecimal("7.5"),
              List.of()),
          "astar2",
          new Subject(
              "astar2",
              new AStar(new ManhattanDistance(), SuccessorOrder.USUAL),
              true,
              new BigDecimal("7.5"),
              List.of()));

  private static final Map<String, BoardChoice> CHOICES = new ConcurrentHashMap<>();
  private static final Map<Course, SubmissionGrader> GRADERS = new ConcurrentHashMap<>();

  /** The default goal, another year's, and the snail. */
  static List<String> goals() {
    return Effort.either(
        List.of(USUAL_GOAL), List.of(USUAL_GOAL, "7 8 1/6 * 2/5 4 3", "1 2 3/8 * 4/7 6 5"));
  }

  /** All the boards that this algorithm gets. */
  public static List<Board> usualBoards(String goal, int cutoff, String algorithm) {
    Course course = of(goal, cutoff, algorithm);
    return Stream.concat(
            course.task.boards().stream(), course.task.subjects().get(0).ownBoards().stream())
        .toList();
  }

  public static Course of(String goal, int cutoff, String... algorithms) {
    BoardChoice choice =
        CHOICES.computeIfAbsent(goal + cutoff, key -> new BoardChoice(board(goal), cutoff, 0));
    List<Subject> subjects =
        Stream.of(algorithms).map(SUBJECTS::get).map(each -> each.with(choice.own(each))).toList();
    List<Board> shared = choice.shared(BoardChoice.USUAL_BOARDS);
    return new Course(
        new Task(subjects, board(goal), cutoff, shared, Duration.ofSeconds(10), Rubric.USUAL));
  }

  public Course with(Rubric other) {
    return new Course(
        new Task(
            task.subjects(), task.goal(), task.cutoff(), task.boards(), task.timeout(), other));
  }

  public Course on(Board... boards) {
    List<Subject> subjects = task.subjects().stream().map(each -> each.with(List.of())).toList();
    return new Course(
        new Task(
            subjects, task.goal(), task.cutoff(), List.of(boards), task.timeout(), task.rubric()));
  }

  /** A program that takes the algorithm as its argument and a grid on standard input. */
  public Grade grade(BiFunction<String, Board, Output> program) {
    return gradeCalls(
        (words, input) ->
            words.size() == 2 && input.contains("*") && SUBJECTS.containsKey(words.get(1))
                ? program.apply(words.get(1), start(input))
                : prints("usage: hw ALGORITHM"));
  }

  /** A program of its command and its standard input. */
  public Grade gradeCalls(BiFunction<List<String>, String, Output> program) {
    return gradeCalls(List.of("hw"), program);
  }

  /** The same, for a submission with these files that might be its program. */
  public Grade gradeCalls(List<String> files, BiFunction<List<String>, String, Output> program) {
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
  public Grade gradeRuns(
      List<String> files, BiFunction<Installation.Order, Predicate<Output>, Output> program) {
    SubmissionGrader grader =
        GRADERS.computeIfAbsent(this, key -> new SubmissionGrader(task, Runnable::run));
    List<Program> programs = files.stream().map(file -> Program.command(List.of(file))).toList();
    try {
      return gradeOf("ada", grader.grade(tester(program), false, Build.of(programs)));
    } catch (NotRunnable e) {
      return gradeOf("ada", Sheet.notRun(e));
    }
  }

  public Tester tester(BiFunction<Installation.Order, Predicate<Output>, Output> program) {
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

  public Grade gradeOf(String name, Sheet sheet) {
    return new Grade(name, Origin.UNKNOWN, task, sheet, Optional.empty());
  }

  /** The path with its counts, or the failure message if there is none. */
  public static String answer(List<Board> path, long enqueued) {
    return path.isEmpty() ? FAILURE : grids(path) + counts(path.size() - 1, enqueued);
  }

  /** The answer of a right program, for the usual goal and cutoff. */
  public static String right(Board board) {
    return isFar(board) ? FAILURE : answer(Distances.of(3, 3).firstPathFrom(board), 9999);
  }

  public static boolean isFar(Board board) {
    return Distances.of(3, 3).to(board) < 0 || Distances.of(3, 3).to(board) > 10;
  }

  public static Board start(String grid) {
    return board(grid.strip().replace('\n', '/'));
  }

  public static String grids(List<Board> boards) {
    return boards.stream().map(board -> Grid.of(board) + "\n").collect(joining());
  }

  public static String counts(int moves, long enqueued) {
    return "Number of moves = " + moves + "\nNumber of states enqueued = " + enqueued + "\n";
  }

  public static Output prints(String out) {
    return output(End.ITSELF, 0, out, "");
  }

  public static Output crashes(String out, String err) {
    return output(End.ITSELF, 1, out, err);
  }

  public static Output hangs(String out) {
    return output(End.TIMEOUT, -1, out, "");
  }

  public static Output output(End end, int exit, String out, String err) {
    return new Output(
        end,
        exit,
        new Execution(end, exit, null, null, false, text -> text).signal(),
        new Printout(out, false),
        new Printout(err, true),
        false);
  }

  /** The names of the first algorithm's faults. */
  public static List<String> faults(Grade grade) {
    return grade.sheet().marks().get(0).faults().stream().map(Fault::toString).toList();
  }

  /** What the first algorithm is said to behave like, for one of its faults. */
  public static List<Likeness> like(Grade grade, Fault fault) {
    String json =
        grade.sheet().marks().get(0).faultsAsJson().stream()
            .filter(each -> each.contains("\"" + fault + "\""))
            .collect(joining());
    return Stream.of(Likeness.values())
        .filter(
            like -> json.matches(".*(:\"|, or )" + Pattern.quote(like.search()) + "(\"|, or ).*"))
        .toList();
  }

  public static double score(Grade grade) {
    return grade.score().orElseThrow().doubleValue();
  }
}
