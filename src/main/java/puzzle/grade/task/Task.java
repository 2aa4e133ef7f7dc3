package puzzle.grade.task;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import puzzle.board.Board;

/**
 * What was set, and how it is tested and scored.
 *
 * @param cutoff {@link puzzle.search.Problem#ANY_DEPTH} if there is none
 * @param boards those that every algorithm gets
 * @param timeout for one run
 */
public record Task(
    List<Subject> subjects,
    Board goal,
    int cutoff,
    List<Board> boards,
    Duration timeout,
    Rubric rubric) {
  public Task {
    subjects = List.copyOf(subjects);
    boards = List.copyOf(boards);
  }

  /** Two tasks that give the same grades have the same text. */
  @Override
  public String toString() {
    List<String> algorithms =
        subjects.stream()
            .map(each -> each.name() + " " + each.points() + each.ownBoards())
            .toList();
    return List.of(algorithms, goal, cutoff, boards, timeout, rubric).toString();
  }

  public String timeLimit() {
    return Points.plain(BigDecimal.valueOf(timeout.toMillis(), 3)) + " s";
  }

  public BigDecimal max() {
    return Points.plain(
        subjects.stream().map(Subject::points).reduce(BigDecimal.ZERO, BigDecimal::add));
  }
}
