package puzzle.search;

import java.util.Optional;

/** A search algorithm. An implementation writes {@link #search}; callers use {@link #solve}. */
public interface Solver {
  /**
   * Searches a problem that is known to be solvable, and tells the tally each step.
   *
   * @return a solution, or nothing if there is none within the cutoff
   */
  Optional<Solution> search(Problem problem, Tally tally);

  /** Whether every solution that it finds is a shortest one. */
  default boolean findsShortest() {
    return true;
  }

  /** For a search with a heuristic: whether it goes by f = g + h, and not by h alone. */
  default boolean addsGToH() {
    return true;
  }

  /** Whether memory grows with every state enqueued, so that the heap limits the search. */
  default boolean keepsEveryState() {
    return true;
  }

  default Outcome solve(Problem problem) {
    return solve(problem, Observer.NONE);
  }

  /** Checks parity, then searches within the problem's limits while the observer watches. */
  default Outcome solve(Problem problem, Observer observer) {
    if (!problem.start().canReach(problem.goal())) {
      return new Outcome.Unsolvable();
    }
    long room = keepsEveryState() ? Heap.statesThatFit(problem.start().shape()) : Long.MAX_VALUE;
    Tally tally = new Tally(Math.min(problem.maxStates(), room), observer);
    try {
      Optional<Solution> solution = search(problem, tally);
      return solution.isPresent()
          ? new Outcome.Solved(solution.get(), tally.counts())
          : new Outcome.Cutoff(problem.maxDepth(), tally.counts());
    } catch (Tally.LimitReached e) {
      return new Outcome.GaveUp(tally.counts().enqueued() <= problem.maxStates(), tally.counts());
    } finally {
      tally.searchEnded();
    }
  }
}
