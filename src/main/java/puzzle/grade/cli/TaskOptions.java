package puzzle.grade.cli;

import static puzzle.grade.cli.GraderOption.BOARDS;
import static puzzle.grade.cli.GraderOption.RUBRIC;
import static puzzle.grade.cli.GraderOption.TIMEOUT;
import static puzzle.grade.cli.GraderOption.WRITEUP;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.cli.Algorithm;
import puzzle.cli.Arguments;
import puzzle.cli.GoalOption;
import puzzle.cli.Sources;
import puzzle.cli.Streams;
import puzzle.grade.task.BoardChoice;
import puzzle.grade.task.Rubric;
import puzzle.grade.task.RubricReader;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;
import puzzle.input.BatchReader;
import puzzle.input.InputException;

/** Reads the options of {@code grade} that say what was set, and how to test and score it. */
final class TaskOptions {
  /** The assignment's points for a search without a heuristic, and for one with. */
  private static final String UNINFORMED_POINTS = "10";

  private static final String INFORMED_POINTS = "7.5";

  private static final String POINTS = "\\d{1,6}(\\.\\d\\d?)?|\\.\\d\\d?";

  private TaskOptions() {}

  static Task read(Arguments arguments, Streams streams) {
    Rubric rubric = rubric(arguments, streams);
    List<Subject> subjects = subjects(arguments);
    int cutoff = arguments.maxDepth(Algorithm.COURSE_DEPTH);
    Duration timeout = timeout(arguments);
    GoalOption goalOption = new GoalOption(arguments, streams);
    String which = arguments.text(BOARDS, Integer.toString(BoardChoice.USUAL_BOARDS));
    boolean all = which.equalsIgnoreCase("all");
    if (!all && !which.matches("-?\\d+")) {
      List<Board> boards = boardsIn(which, arguments, streams);
      Board goal = goalOption.of(boards.get(0).shape());
      return new Task(subjects, goal, cutoff, boards, timeout, rubric);
    }
    String expected = "a number from 1 to " + BoardChoice.MOST_BOARDS + ", all, or a file";
    int count =
        all ? 0 : (int) arguments.number(BOARDS, which, 1, BoardChoice.MOST_BOARDS, expected);
    Board goal = goalOption.withoutBoard(arguments.size());
    BoardChoice choice = new BoardChoice(goal, cutoff, arguments.seed(0));
    if (all) {
      return new Task(subjects, goal, cutoff, choice.all(), timeout, rubric);
    }
    boolean isUsual = !arguments.has(BOARDS);
    List<Subject> withBoards =
        subjects.parallelStream()
            .map(each -> each.with(isUsual ? choice.own(each) : choice.own(each, count)))
            .toList();
    return new Task(withBoards, goal, cutoff, choice.shared(count), timeout, rubric);
  }

  private static Rubric rubric(Arguments arguments, Streams streams) {
    String file = arguments.text(RUBRIC, "");
    if (!arguments.has(RUBRIC) || file.equalsIgnoreCase("boards")) {
      return arguments.has(RUBRIC) ? Rubric.BOARDS : Rubric.USUAL;
    }
    return Sources.read(
        file, in -> RubricReader.read(in, sentence -> Sources.warn(file, sentence, streams)));
  }

  private static List<Subject> subjects(Arguments arguments) {
    List<Algorithm> algorithms = arguments.algorithms();
    String[] given = arguments.text(GraderOption.POINTS, "").split(",", -1);
    String expected =
        "a number for each of the "
            + algorithms.size()
            + " algorithms, with commas between and two decimals at most";
    if (arguments.has(GraderOption.POINTS) && given.length != algorithms.size()) {
      throw arguments.invalid(GraderOption.POINTS, expected);
    }
    List<Subject> subjects = new ArrayList<>();
    for (Algorithm algorithm : algorithms) {
      String usual = algorithm.isInformed ? INFORMED_POINTS : UNINFORMED_POINTS;
      String points = arguments.has(GraderOption.POINTS) ? given[subjects.size()].strip() : usual;
      if (!points.matches(POINTS)) {
        throw arguments.invalid(GraderOption.POINTS, expected);
      }
      subjects.add(
          new Subject(
              algorithm.toString(),
              algorithm.usualSolver(),
              algorithm.isInformed,
              new BigDecimal(points),
              List.of()));
    }
    return subjects;
  }

  /** What the write-up is worth. That is no part of the task, since no run depends on it. */
  static Optional<BigDecimal> writeup(Arguments arguments) {
    String points = arguments.text(WRITEUP, "0");
    if (!points.matches(POINTS)) {
      throw arguments.invalid(WRITEUP, "a number of points, such as 5 or 2.5");
    }
    return Optional.of(new BigDecimal(points)).filter(any -> arguments.has(WRITEUP));
  }

  private static Duration timeout(Arguments arguments) {
    String seconds = arguments.text(TIMEOUT, "10");
    if (!seconds.matches("\\d{1,6}(\\.\\d{1,3})?|\\.\\d{1,3}")
        || Double.parseDouble(seconds) == 0) {
      throw arguments.invalid(TIMEOUT, "a number of seconds above 0, such as 10 or 0.5");
    }
    return Duration.ofMillis(new BigDecimal(seconds).movePointRight(3).longValueExact());
  }

  /** One bad board refuses the whole file, since every score would rest on it. */
  private static List<Board> boardsIn(String file, Arguments arguments, Streams streams) {
    return Sources.read(
        file,
        in -> {
          List<Board> boards = new ArrayList<>();
          new BatchReader(arguments.size(), new Collector(file, boards, streams)).read(in);
          if (boards.isEmpty()) {
            throw new InputException("no board");
          }
          return boards;
        });
  }

  private record Collector(String file, List<Board> boards, Streams streams)
      implements BatchReader.Sink {
    @Override
    public void board(Board board, int line) {
      boards.add(board);
      if (!board.shape().equals(boards.get(0).shape())) {
        error(
            new InputException("all boards must have one shape, and this is " + board.shape())
                .orAt(line));
      } else if (boards.size() > BoardChoice.MOST_BOARDS) {
        error(new InputException("more than " + BoardChoice.MOST_BOARDS + " boards"));
      }
    }

    @Override
    public void error(InputException error) {
      throw error;
    }

    @Override
    public void warn(String sentence) {
      Sources.warn(file, sentence, streams);
    }

    @Override
    public void labelledAsGoal(int line) {
      error(new InputException("every board here is a start; give the goal as --goal").orAt(line));
    }

    @Override
    public void waiting() {}
  }
}
