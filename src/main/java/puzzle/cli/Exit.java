package puzzle.cli;

import puzzle.check.Verdict;
import puzzle.search.Outcome;

/** The exit codes. Where several apply, as in a batch, the highest wins. */
final class Exit {
  static final int SUCCESS = 0;

  /** No solution within the cutoff or at all, a failed check, or an abandoned game. */
  static final int FAILURE = 1;

  static final int BAD_INPUT = 2;
  static final int UNFINISHED = 3;

  /** An answer could not be read, or a grade needs a person for another reason. */
  static final int UNCLEAR = 4;

  private Exit() {}

  static int of(Verdict.Word word) {
    return switch (word) {
      case PASS -> SUCCESS;
      case FAIL -> FAILURE;
      case UNCLEAR -> UNCLEAR;
    };
  }

  static int of(Outcome outcome) {
    if (outcome instanceof Outcome.Solved) {
      return SUCCESS;
    }
    return outcome instanceof Outcome.GaveUp ? UNFINISHED : FAILURE;
  }
}
