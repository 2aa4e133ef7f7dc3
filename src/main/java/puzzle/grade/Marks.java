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
 * @param trials one for each board, shallowest first
 */
record Marks(Subject subject, Call call, List<Trial> trials) {
  /** Until it has, its failure reports are right only as a stopped clock is. */
  boolean solvedAnything() {
    return trials.stream().anyMatch(trial -> trial.solved() && trial.question().depth() > 0);
  }

  /** The boards that earn points. */
  long passed() {
    return trials.stream().filter(solvedAnything() ? Trial::passed : Trial::solved).count();
  }

  BigDecimal score() {
    return subject
        .points()
        .multiply(BigDecimal.valueOf(passed()))
        .divide(BigDecimal.valueOf(trials.size()), 2, RoundingMode.HALF_UP);
  }

  /** The runs that failed or were unclear. */
  List<Trial> failures() {
    return trials.stream().filter(trial -> !trial.passed()).toList();
  }

  long count(Verdict.Word word) {
    return trials.stream().filter(trial -> trial.verdict().word() == word).count();
  }

  List<Trial> solved() {
    return trials.stream().filter(Trial::solved).toList();
  }

  /** The solved boards whose counts can be compared: those for which the program states one. */
  List<Trial> counted() {
    return solved().stream().filter(trial -> trial.verdict().enqueued() != null).toList();
  }

  /** The sum of the counts that the program states. */
  OptionalLong enqueued() {
    return sum(trial -> OptionalLong.of(requireNonNull(trial.verdict().enqueued())));
  }

  /** The sum that one of our own solvers has on the same boards. */
  OptionalLong enqueuedBy(Solver solver) {
    return sum(trial -> trial.question().count(solver));
  }

  /** Unknown if any part is, or there is none. It stops at the largest number there is. */
  private OptionalLong sum(Function<Trial, OptionalLong> count) {
    List<OptionalLong> counts = counted().stream().map(count).toList();
    return counts.stream().anyMatch(OptionalLong::isEmpty)
        ? OptionalLong.empty()
        : counts.stream()
            .mapToLong(OptionalLong::getAsLong)
            .reduce((one, other) -> one + Math.min(other, Long.MAX_VALUE - one));
  }
}
