package puzzle.grade.task;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.check.Judge;
import puzzle.output.Words;
import puzzle.search.BreadthFirst;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;

/** A board to set, with the answers that are worked out once for the whole class. */
public final class TestBoard {
  /** A reference count that takes longer than a moment is left unknown. */
  private static final long STATES_FOR_A_COUNT = 500_000;

  /** How far past the cutoff a board's own depth is still worked out, to be shown. */
  private static final int MARGIN = 2;

  private final Problem problem;
  private final Outcome best;
  private final Map<Solver, OptionalLong> counts = new ConcurrentHashMap<>();
  private final int number;
  private final boolean isShared;

  /** The task's boards and an algorithm's own, in order: shallowest first, unsolvable last. */
  public static List<TestBoard> of(Task task, List<Board> own, Solver optimal) {
    List<TestBoard> boards = new ArrayList<>();
    Set<Board> shared = new HashSet<>(task.boards());
    Stream.concat(task.boards().stream(), own.stream())
        .map(board -> of(new Problem(board, task.goal()).withMaxDepth(task.cutoff()), optimal))
        .sorted(Comparator.comparingInt(TestBoard::depth))
        .forEach(
            board ->
                boards.add(
                    new TestBoard(
                        board.problem,
                        board.best,
                        boards.size() + 1,
                        shared.contains(board.start()))));
    return boards;
  }

  private TestBoard(Problem problem, Outcome best, int number, boolean isShared) {
    this.isShared = isShared;
    this.problem = problem;
    this.best = best;
    this.number = number;
  }

  /**
   * A board that is this many moves from a goal, up to two. It does not count, and has no number.
   */
  public static TestBoard near(Board goal, int moves, int cutoff) {
    Move first = goal.moves().get(0);
    Board one = goal.after(first);
    Board two = one.after(goal.shape().movesOnward(one.blank(), first).get(0));
    return of(
        new Problem(List.of(goal, one, two).get(moves), goal).withMaxDepth(cutoff),
        new BreadthFirst());
  }

  private static TestBoard of(Problem problem, Solver optimal) {
    int depth = (int) Math.min((long) problem.maxDepth() + MARGIN, Problem.ANY_DEPTH);
    return new TestBoard(problem, optimal.solve(problem.withMaxDepth(depth)), 0, false);
  }

  public Problem problem() {
    return problem;
  }

  public Board start() {
    return problem.start();
  }

  public Board goal() {
    return problem.goal();
  }

  /** Its place among its algorithm's boards, from 1. */
  public int number() {
    return number;
  }

  /** Whether every algorithm gets it. */
  public boolean isShared() {
    return isShared;
  }

  public boolean isSolved() {
    return depth() == 0;
  }

  /** Whether it needs from one move up to the cutoff. */
  public boolean isWithinCutoff() {
    return !isSolved() && !isOutOfReach();
  }

  public boolean isOutOfReach() {
    return !hasDepth() || depth() > problem.maxDepth();
  }

  /** Whether its depth has been worked out, as it is up to a little past the cutoff. */
  public boolean hasDepth() {
    return best instanceof Outcome.Solved;
  }

  /** Whether a right search may run for ever. */
  public boolean mayNeverEnd() {
    return problem.maxDepth() == Problem.ANY_DEPTH && best instanceof Outcome.Unsolvable;
  }

  @Override
  public String toString() {
    return start() + " (" + distance() + ")";
  }

  /**
   * The fewest moves. A board too far to tell ranks after all others, and an unsolvable one last.
   */
  public int depth() {
    if (best instanceof Outcome.Solved solved) {
      return solved.solution().length();
    }
    return best instanceof Outcome.Unsolvable ? Integer.MAX_VALUE : Integer.MAX_VALUE - 1;
  }

  /** The depth in words. */
  private String distance() {
    if (best instanceof Outcome.Unsolvable) {
      return "unsolvable";
    }
    String beyond = depth() > problem.maxDepth() ? "past the cutoff" : "";
    return best instanceof Outcome.Solved
        ? Words.plural(depth(), "move") + (beyond.isEmpty() ? "" : ", " + beyond)
        : beyond;
  }

  public Judge judge(Subject subject) {
    return new Judge(problem, !subject.reference().findsShortest(), any -> best);
  }

  /** The states that one of our own solvers enqueues to solve this board. */
  public OptionalLong count(Solver solver) {
    return counts.computeIfAbsent(
        solver,
        key ->
            solver.solve(problem.withMaxStates(STATES_FOR_A_COUNT)) instanceof Outcome.Solved solved
                ? OptionalLong.of(solved.counts().enqueued())
                : OptionalLong.empty());
  }
}
