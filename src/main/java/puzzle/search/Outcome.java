package puzzle.search;

/** How a search ended. */
public sealed interface Outcome {
  Counts counts();

  /** A path was found: a shortest one, if the solver {@linkplain Solver#findsShortest says so}. */
  record Solved(Solution solution, Counts counts) implements Outcome {}

  /** The board is solvable, but not within {@code depth} moves. */
  record Cutoff(int depth, Counts counts) implements Outcome {}

  /** Parity rules out any path, so nothing was searched. */
  record Unsolvable() implements Outcome {
    @Override
    public Counts counts() {
      return new Counts(0, 0, 0);
    }
  }

  /** The search was stopped, by a full heap or else by {@link Problem#maxStates}. */
  record GaveUp(boolean outOfMemory, Counts counts) implements Outcome {}
}
