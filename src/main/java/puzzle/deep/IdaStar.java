package puzzle.deep;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import puzzle.board.Board;
import puzzle.search.Problem;
import puzzle.search.Solution;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;
import puzzle.search.Tally;

/**
 * Iterative-deepening A*: depth-first search that turns back where f = g + h exceeds a bound, with
 * ever higher bounds. Memory is the current path, plus tables for hard boards of up to 16 cells. An
 * instance keeps those for later boards, and is safe to share between threads.
 */
public final class IdaStar implements Solver {
  private final SuccessorOrder order;
  private final TablePlan plan;
  private final boolean countsMatter;
  private final Map<Board, Guide> guides = new ConcurrentHashMap<>();

  public IdaStar() {
    this(SuccessorOrder.USUAL);
  }

  public IdaStar(SuccessorOrder order) {
    this(order, new TablePlan(Runtime.getRuntime().maxMemory(), false), true);
  }

  IdaStar(SuccessorOrder order, TablePlan plan, boolean countsMatter) {
    this.order = order;
    this.plan = plan;
    this.countsMatter = countsMatter;
  }

  /** For many boards: each turns to tables sooner than one alone would, since they share them. */
  public static IdaStar forBatch(SuccessorOrder order) {
    return new IdaStar(order, new TablePlan(Runtime.getRuntime().maxMemory(), true), true);
  }

  /**
   * For callers that want only paths: once built, tables serve every board from its first state.
   */
  public static IdaStar forPaths() {
    return new IdaStar(
        SuccessorOrder.USUAL, new TablePlan(Runtime.getRuntime().maxMemory(), false), false);
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    Board start = problem.start();
    Guide guide = guideTo(problem.goal());
    int bound = guide.manhattanDistance(start);
    int groupSize = 0;
    Estimator estimator = null;
    while (bound <= problem.maxDepth()) {
      int deserved = plan.groupSize(start.shape(), bound, tally.counts().enqueued());
      if (estimator == null || deserved > groupSize) {
        groupSize = countsMatter ? deserved : Math.max(deserved, guide.largestBuilt());
        estimator = guide.follow(start, groupSize);
        tally.observer().heuristicChosen(estimator.name());
        bound = Math.max(bound, estimator.estimate());
        continue;
      }
      tally.iterationStarted(bound);
      Optional<Solution> solution = new Descent(start, guide.routes, estimator, bound, tally).run();
      if (solution.isPresent()) {
        return solution;
      }
      bound += 2; // all paths between two boards are even, or all are odd
    }
    tally.cutoffExceeded(bound);
    return Optional.empty();
  }

  private Guide guideTo(Board goal) {
    Guide guide = guides.get(goal);
    if (guide != null) {
      return guide;
    }
    guides.putIfAbsent(goal, new Guide(goal, order));
    return guideTo(goal);
  }

  @Override
  public boolean keepsEveryState() {
    return false;
  }
}
