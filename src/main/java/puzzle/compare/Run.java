package puzzle.compare;

import java.util.OptionalInt;
import puzzle.search.Outcome;

/** One algorithm's search of one board, and the time it took. */
public record Run(String algorithm, Outcome outcome, long nanos) {
  /** The solution's length, if there is one. */
  public OptionalInt moves() {
    return outcome instanceof Outcome.Solved solved
        ? OptionalInt.of(solved.solution().length())
        : OptionalInt.empty();
  }

  /**
   * The effective branching factor: the b for which 1 + b + ... + b^moves is the enqueued count. It
   * is NaN without a solution, and for one of no moves, which any b would fit.
   */
  double branchingFactor() {
    int moves = moves().orElse(0);
    if (moves == 0) {
      return Double.NaN;
    }
    double enqueued = (double) outcome.counts().enqueued();
    double low = 0;
    double high = StrictMath.pow(enqueued, 1.0 / moves);
    for (int halving = 0; halving < 50; halving++) {
      double middle = (low + high) / 2;
      double states = 1;
      for (int level = 0; level < moves; level++) {
        states = states * middle + 1;
      }
      if (states < enqueued) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return high;
  }
}
