package puzzle.grade.ruling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static puzzle.testing.Boards.board;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.List;
import puzzle.grade.Course;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.report.Gradebook;
import puzzle.grade.score.Sheet;
import puzzle.testing.Distances;

/** Results to rule on, for a task of 10 points for bfs and 7.5 for astar1. */
final class Sheets {
  static final Course COURSE =
      Course.of(Course.USUAL_GOAL, 10, "bfs", "astar1").on(board("1 2 3/4 5 6/* 7 8"));

  static final Sheet RIGHT = withCounts(9, 7, 2);

  /** Full points, and a question about the counts. */
  static final Sheet IN_REVIEW = withCounts(9, 9, 2);

  /** 15.75 points, for a wrong number of moves. */
  static final Sheet MISCOUNTS = withCounts(9, 7, 3);

  static final Sheet NOT_RUN = Sheet.notRun(new NotRunnable("no program", "ask for one"));

  private Sheets() {}

  private static Sheet withCounts(int ofBfs, int ofAStar, int moves) {
    return COURSE
        .grade(
            (name, board) ->
                Course.prints(
                    Course.grids(Distances.of(3, 3).firstPathFrom(board))
                        + Course.counts(moves, name.equals("bfs") ? ofBfs : ofAStar)))
        .sheet();
  }

  /** Ada's rulings, with a write-up of 5 points or none. A slash stands for a line end. */
  static Rulings rulings(String lines, boolean hasWriteup) {
    var in = new ByteArrayInputStream(lines.replace('/', '\n').getBytes(UTF_8));
    return (hasWriteup ? Rulings.withWriteup(BigDecimal.valueOf(5)) : Rulings.NONE)
        .readFrom(in, List.of("ada"), COURSE.task(), hint -> {});
  }

  static String row(Grade grade) {
    return Gradebook.csv(COURSE.task()).row(grade);
  }
}
