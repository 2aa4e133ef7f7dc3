package puzzle.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.output.Words;
import puzzle.search.Outcome;

/** Notes the first outcome of each bad kind, then says what to try and gives the exit code. */
final class Advice {
  private final boolean goalAssumed;
  private final String wayPastCutoff;
  private int exit = Exit.SUCCESS;

  private Outcome.@Nullable GaveUp gaveUp;
  private Outcome.@Nullable Cutoff cutoff;
  private @Nullable Board unsolvable;

  Advice(boolean goalAssumed, List<ConfiguredSolver> solvers) {
    this.goalAssumed = goalAssumed;
    boolean needsCutoff = false;
    for (ConfiguredSolver solver : solvers) {
      needsCutoff |= solver.needsCutoff();
    }
    wayPastCutoff = needsCutoff ? "a higher --max-depth" : "--max-depth none";
  }

  Advice note(Board start, Outcome outcome) {
    if (gaveUp == null && outcome instanceof Outcome.GaveUp first) {
      gaveUp = first;
    } else if (cutoff == null && outcome instanceof Outcome.Cutoff first) {
      cutoff = first;
    } else if (unsolvable == null && outcome instanceof Outcome.Unsolvable) {
      unsolvable = start;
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
    if (gaveUp != null) {
      streams.error(
          Words.reason(gaveUp)
              + (gaveUp.outOfMemory()
                  ? "; try idastar, a lower --max-depth, or more memory (java -Xmx...)"
                  : "; try a higher --max-states"));
      return exit;
    }
    if (cutoff != null) {
      streams.hint(
          "hint: "
              + subject
              + " is solvable, but not within "
              + Words.plural(cutoff.depth(), "move")
              + "; try "
              + wayPastCutoff);
    }
    if (unsolvable != null && goalAssumed) {
      streams.hint(
          "hint: "
              + subject
              + " cannot reach the assumed goal, "
              + Board.blankLast(unsolvable.shape())
              + "; name another with --goal"
              + example(unsolvable));
    }
    return exit;
  }

  private static String example(Board start) {
    Board snail = Board.snail(start.shape());
    return start.canReach(snail) ? ", such as snail (" + snail + ")" : "";
  }
}
