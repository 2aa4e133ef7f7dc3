package puzzle.cli;

import org.jspecify.annotations.Nullable;
import puzzle.output.Words;
import puzzle.search.Outcome;

/** Notes the worst outcome of a run, then says what to try and gives the exit code. */
final class Advice {
  private int exit = Exit.SUCCESS;

  /** The first search that gave up, or else the first that was cut off. */
  private @Nullable Outcome notable;

  Advice note(Outcome outcome) {
    boolean firstToGiveUp = outcome instanceof Outcome.GaveUp && exit < Exit.UNFINISHED;
    if (firstToGiveUp || (outcome instanceof Outcome.Cutoff && notable == null)) {
      notable = outcome;
    }
    exit = Math.max(exit, Exit.of(outcome));
    return this;
  }

  int exit() {
    return exit;
  }

  int give(Streams streams) {
    return give(streams, "the board");
  }

  int giveForBatch(Streams streams) {
    return give(streams, "at least one board");
  }

  private int give(Streams streams, String subject) {
    streams.flush(); // so that the advice follows the answer, and a failed write is the only error
    if (notable instanceof Outcome.Cutoff cutoff) {
      streams.hint(
          "hint: "
              + subject
              + " is solvable, but not within "
              + Words.plural(cutoff.depth(), "move")
              + "; try --max-depth none");
    } else if (notable instanceof Outcome.GaveUp gaveUp) {
      streams.error(
          Words.reason(gaveUp)
              + (gaveUp.outOfMemory()
                  ? "; try idastar, a lower --max-depth, or more memory (java -Xmx...)"
                  : "; try a higher --max-states"));
    }
    return exit;
  }
}
