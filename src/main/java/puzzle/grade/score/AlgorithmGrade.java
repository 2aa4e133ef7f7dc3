package puzzle.grade.score;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import puzzle.board.Board;
import puzzle.grade.call.Invocation;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Points;
import puzzle.grade.task.Rubric;
import puzzle.grade.task.Subject;
import puzzle.search.Solver;

/**
 * What one algorithm of one submission earned.
 *
 * @param runs one for each board, shallowest first
 * @param knowsGoal whether any algorithm of the submission solved a board for the task's goal
 * @param blindMisses the boards that an algorithm with no heuristic missed
 */
public record AlgorithmGrade(
    Subject subject,
    Invocation invocation,
    List<Run> runs,
    List<Finding> findings,
    Rubric rubric,
    boolean knowsGoal,
    Set<Board> blindMisses) {

  BigDecimal score() {
    if (rubric.countsBoards()) {
      BigDecimal earned = subject.points().multiply(BigDecimal.valueOf(passed()));
      return earned.divide(BigDecimal.valueOf(runs.size()), 2, RoundingMode.HALF_UP);
    }
    return costs().values().stream().reduce(subject.points(), BigDecimal::subtract);
  }

  /** The points that a fault took. None if the rubric does not price faults. */
  Optional<BigDecimal> cost(Fault fault) {
    return Optional.of(Points.plain(costs().getOrDefault(fault, BigDecimal.ZERO)))
        .filter(any -> !rubric.countsBoards());
  }

  /** The cost that a report shows for a fault. For nothing-solved, it is that of all the faults. */
  BigDecimal costOfBlock(Fault fault) {
    return fault == Fault.NOTHING_SOLVED
        ? subject.points().subtract(score())
        : cost(fault).orElse(BigDecimal.ZERO);
  }

  /** The faults that get a block in the report. */
  List<Finding> reported() {
    return finding(Fault.NOTHING_SOLVED)
        .map(List::of)
        .orElse(findings.stream().filter(each -> each.fault() != Fault.MOSTLY_WRONG).toList());
  }

  /** This grade with only the shared boards, so that two algorithms can be compared. */
  AlgorithmGrade onSharedBoards() {
    List<Run> shared = runs.stream().filter(run -> run.board().isShared()).toList();
    return new AlgorithmGrade(
        subject, invocation, shared, findings, rubric, knowsGoal, blindMisses);
  }

  /**
   * The points that each fault takes. One bug often shows in several ways, so only the costliest
   * fault of a group counts.
   */
  private Map<Fault, BigDecimal> costs() {
    Map<Fault, BigDecimal> costs = new EnumMap<>(Fault.class);
    BigDecimal share = BigDecimal.ONE;
    BigDecimal left = subject.points();
    for (Fault.Group group : List.of(Fault.Group.SEARCH, Fault.Group.EDGES, Fault.Group.OUTPUT)) {
      Optional<Fault> dearest =
          findings.stream()
              .filter(finding -> finding.fault().group() == group && !finding.symptom().isFree())
              .map(Finding::fault)
              .max(Comparator.comparing(rubric::percent));
      if (dearest.isPresent()) {
        share = share.subtract(rubric.percent(dearest.get()).movePointLeft(2)).max(BigDecimal.ZERO);
        BigDecimal rest = subject.points().multiply(share).setScale(2, RoundingMode.HALF_UP);
        costs.put(dearest.get(), left.subtract(rest));
        left = rest;
      }
    }
    return costs;
  }

  Optional<Finding> finding(Fault fault) {
    return findings.stream().filter(finding -> finding.fault() == fault).findFirst();
  }

  public boolean shows(Fault fault) {
    return finding(fault).isPresent();
  }

  /**
   * The number of runs that passed. A program that always reports failure is right on some boards
   * by luck, so failure reports count only if it also solved a board.
   */
  long passed() {
    Predicate<Run> solves = rubric.countsBoards() ? Run::passed : Run::reachesGoal;
    boolean solvedAny = runs.stream().filter(run -> run.board().isWithinCutoff()).anyMatch(solves);
    return runs.stream()
        .filter(run -> run.passed() && (solvedAny || !run.reportsFailure()))
        .count();
  }

  /** The runs that failed or were unclear. */
  public List<Run> failures() {
    return runs.stream().filter(run -> !run.passed()).toList();
  }

  /**
   * The runs whose counts can be compared: those that solve a board within reach, and state one.
   */
  List<Run> counted() {
    return runs.stream()
        .filter(run -> run.reachesGoal() && !run.board().isOutOfReach())
        .filter(run -> run.enqueued().isPresent())
        .toList();
  }

  /** The sum of the counts that the program states. */
  OptionalLong enqueued() {
    return sum(run -> OptionalLong.of(Math.max(run.enqueued().orElseThrow(), 0)));
  }

  /** The sum that one of our own solvers has on the same boards. */
  OptionalLong enqueuedBy(Solver solver) {
    return sum(run -> run.board().count(solver));
  }

  /**
   * The sum over the counted runs, capped at the largest long. It is unknown if any count is, or if
   * no run is counted.
   */
  private OptionalLong sum(Function<Run, OptionalLong> count) {
    List<OptionalLong> counts = counted().stream().map(count).toList();
    return counts.stream().anyMatch(OptionalLong::isEmpty)
        ? OptionalLong.empty()
        : counts.stream()
            .mapToLong(OptionalLong::getAsLong)
            .reduce((one, other) -> one + Math.min(other, Long.MAX_VALUE - one));
  }
}
