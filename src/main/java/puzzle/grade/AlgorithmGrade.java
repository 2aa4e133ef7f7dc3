package puzzle.grade;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import puzzle.check.Verdict;
import puzzle.search.Solver;

/**
 * What one algorithm of one submission earned.
 *
 * @param runs one for each board, shallowest first
 */
record AlgorithmGrade(Subject subject, Invocation invocation, List<Run> runs) {
  /** Until it has, its failure reports are right only as a stopped clock is. */
  boolean solvedAnything() {
    return runs.stream().anyMatch(run -> run.solved() && run.board().depth() > 0);
  }

  /** The boards that earn points. */
  long passed() {
    return runs.stream().filter(solvedAnything() ? Run::passed : Run::solved).count();
  }

  BigDecimal score() {
    return subject
        .points()
        .multiply(BigDecimal.valueOf(passed()))
        .divide(BigDecimal.valueOf(runs.size()), 2, RoundingMode.HALF_UP);
  }

  /** The runs that failed or were unclear. */
  List<Run> failures() {
    return runs.stream().filter(run -> !run.passed()).toList();
  }

  long count(Verdict.Word word) {
    return runs.stream().filter(run -> run.verdict().word() == word).count();
  }

  List<Run> solved() {
    return runs.stream().filter(Run::solved).toList();
  }

  /** The solved boards whose counts can be compared: those for which the program states one. */
  List<Run> counted() {
    return solved().stream().filter(run -> run.verdict().enqueued() != null).toList();
  }

  /** The sum of the counts that the program states. */
  OptionalLong enqueued() {
    return sum(run -> OptionalLong.of(requireNonNull(run.verdict().enqueued())));
  }

  /** The sum that one of our own solvers has on the same boards. */
  OptionalLong enqueuedBy(Solver solver) {
    return sum(run -> run.board().count(solver));
  }

  /** Unknown if any part is, or there is none. It stops at the largest number there is. */
  private OptionalLong sum(Function<Run, OptionalLong> count) {
    List<OptionalLong> counts = counted().stream().map(count).toList();
    return counts.stream().anyMatch(OptionalLong::isEmpty)
        ? OptionalLong.empty()
        : counts.stream()
            .mapToLong(OptionalLong::getAsLong)
            .reduce((one, other) -> one + Math.min(other, Long.MAX_VALUE - one));
  }
}
