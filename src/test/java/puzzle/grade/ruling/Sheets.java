package puzzle.grade.ruling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static puzzle.testing.Boards.board;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import puzzle.grade.Course;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.report.Gradebook;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.score.Sheet;
import puzzle.testing.Distances;

/** Results to rule on, for a task of 10 points for bfs and 7.5 for astar1. */
final class Sheets {
  static final Course COURSE =
      Course.of(Course.USUAL_GOAL, 10, "bfs", "astar1").on(board("1 2 3/4 5 6/* 7 8"));

  static final Sheet RIGHT = withCounts(COURSE, 9, 7, 2);

  /** Full points, and a question about the counts. */
  static final Sheet IN_REVIEW = withCounts(COURSE, 9, 9, 2);

  /** 15.75 points, for a wrong number of moves. */
  static final Sheet MISCOUNTS = withCounts(COURSE, 9, 7, 3);

  static final Sheet ASTAR_CRASHES =
      COURSE
          .grade(
              (name, board) ->
                  name.equals("bfs")
                      ? Course.prints(Course.right(board))
                      : Course.crashes("", "NameError: h"))
          .sheet();

  static final Sheet NOT_RUN = Sheet.notRun(new NotRunnable("no program", "ask for one"));

  private Sheets() {}

  static Sheet withCounts(Course course, int ofBfs, int ofAStar, int moves) {
    return course
        .grade(
            (name, board) ->
                Course.prints(
                    Course.grids(Distances.of(3, 3).firstPathFrom(board))
                        + Course.counts(moves, name.equals("bfs") ? ofBfs : ofAStar)))
        .sheet();
  }

  /** Ada's row, for files with these contents. */
  static Grade ada(String files, Sheet sheet) {
    return grade("ada", files, sheet);
  }

  static Grade grade(String name, String files, Sheet sheet) {
    return new Grade(
        name,
        Origin.UNKNOWN,
        COURSE.task(),
        sheet,
        Optional.of(Version.of(files, COURSE.task(), sheet)));
  }

  /** The first cell of a ruling on this row. */
  static String cell(Grade grade) {
    return grade.name() + "/" + grade.version().orElseThrow();
  }

  /** The rulings on Ada and Bob, with a write-up of 5 points or none. */
  static Rulings rulings(String text, boolean hasWriteup) {
    var in = new ByteArrayInputStream(text.getBytes(UTF_8));
    return (hasWriteup ? Rulings.withWriteup(BigDecimal.valueOf(5)) : Rulings.NONE)
        .readFrom(in, List.of("ada", "bob"), COURSE.task(), warning -> {});
  }

  /** These lines, as made on that row. A slash stands for a line end. */
  static String madeOn(Grade grade, String lines) {
    return lines.replace('/', '\n').replaceAll("\\b" + grade.name() + "\\b", cell(grade)) + "\n";
  }

  /** Without its last column, the version. */
  static String row(Grade grade) {
    return Gradebook.csv(COURSE.task()).row(grade).replaceFirst(",\\w*\n", "\n");
  }
}
