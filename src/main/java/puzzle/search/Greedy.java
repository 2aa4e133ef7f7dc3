package puzzle.search;

import java.util.Optional;

/**
 * Greedy best-first search: the loop of {@link AStar}, by f = h. It heads for whatever looks
 * nearest to the goal, so it is quick even on large boards, and its path may be far from shortest.
 *
 * <p>A board that is reached again by a shorter path is enqueued again, so a solution within the
 * cutoff is never missed. Time and memory grow with the number of states reached.
 */
public final class Greedy implements Solver {
  private final Solver bestFirst;

  public Greedy(Heuristic heuristic, SuccessorOrder order) {
    bestFirst = new AStar((g, h) -> h, heuristic, order);
  }

  @Override
  public Optional<Solution> search(Problem problem, Tally tally) {
    return bestFirst.search(problem, tally);
  }

  @Override
  public boolean findsShortest() {
    return false;
  }

  @Override
  public boolean addsGToH() {
    return false;
  }
}
