package puzzle.cli;

import puzzle.output.Words;
import puzzle.search.Outcome;

/** What to try after a search that found nothing. */
final class Advice {
  private Advice() {}

  static void give(Outcome outcome, Streams streams) {
    if (outcome instanceof Outcome.Cutoff cutoff) {
      streams.hint(
          "hint: the board is solvable, but not within "
              + Words.plural(cutoff.depth(), "move")
              + "; try --max-depth none");
    } else if (outcome instanceof Outcome.GaveUp gaveUp) {
      streams.error(forGivingUp(gaveUp));
    }
  }

  static String forGivingUp(Outcome.GaveUp gaveUp) {
    return Words.reason(gaveUp)
        + (gaveUp.outOfMemory()
            ? "; try idastar, a lower --max-depth, or more memory (java -Xmx...)"
            : "; raise --max-states, or try a stronger algorithm");
  }
}
