package puzzle.cli;

import puzzle.search.Outcome;

/** The exit codes. Where several apply, as in a batch, the highest wins. */
public final class Exit {
  public static final int SUCCESS = 0;

  /** No solution within the cutoff or at all, or an abandoned game. */
  public static final int FAILURE = 1;

  static final int BAD_INPUT = 2;
  public static final int UNFINISHED = 3;

  private Exit() {}

  static int of(Outcome outcome) {
    if (outcome instanceof Outcome.Solved) {
      return SUCCESS;
    }
    return outcome instanceof Outcome.GaveUp ? UNFINISHED : FAILURE;
  }
}
