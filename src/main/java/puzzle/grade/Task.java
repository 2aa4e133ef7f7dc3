package puzzle.grade;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import puzzle.board.Board;

/**
 * What was set, and how it is tested.
 *
 * @param cutoff {@link puzzle.search.Problem#ANY_DEPTH} if there is none
 * @param timeout for one run
 */
public record Task(
    List<Subject> subjects, Board goal, int cutoff, List<Board> boards, Duration timeout) {
  public Task {
    subjects = List.copyOf(subjects);
    boards = List.copyOf(boards);
  }

  String timeLimit() {
    return Rubric.plain(BigDecimal.valueOf(timeout.toMillis(), 3)) + " s";
  }

  BigDecimal max() {
    return Rubric.plain(
        subjects.stream().map(Subject::points).reduce(BigDecimal.ZERO, BigDecimal::add));
  }
}
