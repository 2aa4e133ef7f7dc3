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
  private final String wayPastMemory;
  private int exit = Exit.SUCCESS;

  private Outcome.@Nullable GaveUp gaveUp;
  private Outcome.@Nullable Cutoff cutoff;
  private @Nullable Board beyondCutoff;
  private @Nullable Board unsolvable;

  Advice(boolean goalAssumed, List<ConfiguredSolver> solvers) {
    this.goalAssumed = goalAssumed;
    boolean needsCutoff = false;
    boolean isLastResort = true;
    for (ConfiguredSolver solver : solvers) {
      needsCutoff |= solver.algorithm().needsCutoff;
      isLastResort &= solver.algorithm().isLastResort;
    }
    wayPastMemory = isLastResort ? "" : "idastar, a lower --max-depth, or ";
    wayPastCutoff = needsCutoff ? "a higher --max-depth" : "--max-depth none";
  }

  Advice note(Board start, Outcome outcome) {
    if (gaveUp == null && outcome instanceof Outcome.GaveUp first) {
      gaveUp = first;
    } else if (cutoff == null && outcome instanceof Outcome.Cutoff first) {
      cutoff = first;
      beyondCutoff = start;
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
                  ? "; try " + wayPastMemory + "more memory (java -Xmx...)"
                  : "; try a higher --max-states"));
      return exit;
    }
    if (cutoff != null && beyondCutoff != null) {
      streams.hint(
          "hint: "
              + subject
              + " is solvable, but not within "
              + Words.plural(cutoff.depth(), "move")
              + "; try "
              + wayPastCutoff
              + (goalAssumed ? "\nhint: the assumed goal is " + goalAdvice(beyondCutoff) : ""));
    }
    if (unsolvable != null && goalAssumed) {
      streams.hint(
          "hint: " + subject + " cannot reach the assumed goal, " + goalAdvice(unsolvable));
    }
    return exit;
  }

  /** The default goal, and another that handouts use and that this board can reach. */
  private static String goalAdvice(Board start) {
    Board snail = Board.snail(start.shape());
    Board blankFirst = Board.blankFirst(start.shape());
    String example = "";
    if (start.canReach(blankFirst)) {
      example = ", such as blank-first";
    } else if (start.canReach(snail)) {
      example = ", such as snail (" + snail + ")";
    }
    return Board.blankLast(start.shape()) + "; name another with --goal" + example;
  }
}
