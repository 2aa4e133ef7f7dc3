package puzzle.deep;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.search.Problem;
import puzzle.search.Solution;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;
import puzzle.search.Tally;

/**
 * Iterative-deepening A*: depth-first search that turns back where f = g + h exceeds a bound, with
 * ever higher bounds. Memory is the current path, plus pattern databases for hard boards of up to
 * 16 cells. An instance keeps those for later boards, and is safe to share between threads.
 *
 * <p>A board starts with the heuristic that needs no tables even if they are already built. That
 * way its count never depends on which boards came before it, or on how threads were scheduled.
 */
public final class IdaStar implements Solver {
  private final SuccessorOrder order;
  private final long heapBytes;
  private final boolean countsMatter;
  private final Map<Shape, Routes> routesByShape = new ConcurrentHashMap<>();
  private final Map<Board, PatternDatabases> databasesByGoal = new ConcurrentHashMap<>();

  public IdaStar() {
    this(SuccessorOrder.USUAL);
  }

  public IdaStar(SuccessorOrder order) {
    this(order, Runtime.getRuntime().maxMemory(), true);
  }

  IdaStar(SuccessorOrder order, long heapBytes, boolean countsMatter) {
    this.order = order;
    this.heapBytes = heapBytes;
    this.countsMatter = countsMatter;
  }

  /**
   * For callers that want only paths: once built, tables serve every board from its first state.
   */
  public static IdaStar forPaths() {
    return new IdaStar(SuccessorOrder.USUAL, Runtime.getRuntime().maxMemory(), false);
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    Board start = problem.start();
    Routes routes = routes(start.shape());
    Optional<TablePlan> plan = TablePlan.choose(start.shape(), heapBytes);
    Estimator estimator = new LinearConflicts(start, problem.goal());
    tally.observer().heuristicChosen(estimator.name());
    int bound = estimator.estimate();
    boolean atOnce = !countsMatter && databasesByGoal.containsKey(problem.goal());
    while (bound <= problem.maxDepth()) {
      if (plan.isPresent() && (atOnce || plan.get().paysOff(bound, tally.counts().enqueued()))) {
        estimator = databases(problem.goal(), plan.get()).follow(start);
        tally.observer().heuristicChosen(estimator.name());
        bound = Math.max(bound, estimator.estimate());
        plan = Optional.empty();
        continue;
      }
      tally.iterationStarted(bound);
      Optional<Solution> solution = new Descent(start, routes, estimator, bound, tally).run();
      if (solution.isPresent()) {
        return solution;
      }
      bound += 2; // all paths between two boards are even, or all are odd
    }
    tally.cutoffExceeded(bound);
    return Optional.empty();
  }

  private Routes routes(Shape shape) {
    Routes routes = routesByShape.get(shape);
    if (routes == null) {
      routes = new Routes(shape, order);
      routesByShape.put(shape, routes);
    }
    return routes;
  }

  private PatternDatabases databases(Board goal, TablePlan plan) {
    return databasesByGoal.computeIfAbsent(
        goal, key -> new PatternDatabases(key, plan.groupSize()));
  }

  @Override
  public boolean keepsEveryState() {
    return false;
  }
}
