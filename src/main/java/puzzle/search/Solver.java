package puzzle.search;

import java.util.Optional;

/** A search algorithm. An implementation writes {@link #search}; callers use {@link #solve}. */
public interface Solver {
  /**
   * Searches a problem that is known to be solvable, and tells the tally each step.
   *
   * @return a shortest solution, or nothing if there is none within the cutoff
   */
  Optional<Solution> search(Problem problem, Tally tally);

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
      return new Outcome.GaveUp(room < problem.maxStates(), tally.counts());
    }
  }
}
