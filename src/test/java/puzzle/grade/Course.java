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
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.output.Grid;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.DepthLimited;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.SuccessorOrder;
import puzzle.submission.Execution.End;
import puzzle.submission.Installation;
import puzzle.submission.NotRunnable;
import puzzle.submission.Program;
import puzzle.submission.Submission.Origin;
import puzzle.testing.Effort;

/** Grades programs that are functions, in this process. */
record Course(Task task, Rubric rubric) {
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
          "bfs", new Subject("bfs", new BreadthFirst(), false, BigDecimal.TEN),
          "dfs", new Subject("dfs", new DepthLimited(SuccessorOrder.USUAL), false, BigDecimal.TEN),
          "ids", new Subject("ids", new IterativeDeepening(), false, BigDecimal.TEN),
          "astar1",
              new Subject("astar1", new AStar(new MisplacedTiles()), true, new BigDecimal("7.5")),
          "astar2",
              new Subject(
                  "astar2", new AStar(new ManhattanDistance()), true, new BigDecimal("7.5")));

  private static final Map<String, List<Board>> BOARDS = new ConcurrentHashMap<>();
  private static final Map<Course, SubmissionGrader> GRADERS = new ConcurrentHashMap<>();

  /** The default goal, another year's, and the snail. */
  static List<String> goals() {
    return Effort.either(
        List.of(USUAL_GOAL), List.of(USUAL_GOAL, "7 8 1/6 * 2/5 4 3", "1 2 3/8 * 4/7 6 5"));
  }

  static List<Board> usualBoards(String goal, int cutoff) {
    return BOARDS.computeIfAbsent(
        goal + cutoff,
        key -> new BoardChoice(board(goal), cutoff, 0).choose(BoardChoice.USUAL_BOARDS));
  }

  static Course of(String goal, int cutoff, String... algorithms) {
    List<Subject> subjects = Stream.of(algorithms).map(SUBJECTS::get).toList();
    Task task =
        new Task(subjects, board(goal), cutoff, usualBoards(goal, cutoff), Duration.ofSeconds(10));
    return new Course(task, Rubric.USUAL);
  }

  Course with(Rubric other) {
    return new Course(task, other);
  }

  Course on(Board... boards) {
    return new Course(
        new Task(task.subjects(), task.goal(), task.cutoff(), List.of(boards), task.timeout()),
        rubric);
  }

  /** A program that takes the algorithm as its argument and a grid on standard input. */
  Grade grade(BiFunction<String, Board, Output> program) {
    return gradeCalls(
        (words, input) ->
            words.size() == 2 && input.contains("*") && SUBJECTS.containsKey(words.get(1))
                ? program.apply(words.get(1), board(input.strip().replace('\n', '/')))
                : prints("usage: hw ALGORITHM"));
  }

  /** A program of its command and its standard input. */
  Grade gradeCalls(BiFunction<List<String>, String, Output> program) {
    ProgramRunner runner =
        new ProgramRunner() {
          @Override
          public <T> T run(Installation.Order request, boolean alone, Function<Output, T> reader) {
            List<String> words = request.program().apply("board.txt").words();
            boolean isGrid = request.piped() && request.input().lines().count() > 1;
            return reader.apply(program.apply(words, isGrid ? request.input() : ""));
          }
        };
    Tester tester = new Tester("ada", runner, task, RunArchive.NONE);
    try {
      return GRADERS
          .computeIfAbsent(this, key -> new SubmissionGrader(task, rubric, Runnable::run))
          .grade(
              tester,
              Origin.UNKNOWN,
              false,
              List.of(Program.command(List.of("hw"))),
              Optional.empty());
    } catch (NotRunnable e) {
      return Grade.notRun("ada", Origin.UNKNOWN, task, e);
    }
  }

  /** The path with its counts, or the failure message if there is none. */
  static String answer(List<Board> path, long enqueued) {
    return path.isEmpty() ? FAILURE : grids(path) + counts(path.size() - 1, enqueued);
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
        Optional.empty(),
        new Printout(out, false),
        new Printout(err, true),
        false,
        false);
  }

  /** The names of the first algorithm's faults. */
  static List<String> faults(Grade grade) {
    return grade.algorithms.get(0).findings().stream()
        .map(each -> each.fault().toString())
        .toList();
  }

  static double score(Grade grade) {
    return grade.score().orElseThrow().doubleValue();
  }
}
