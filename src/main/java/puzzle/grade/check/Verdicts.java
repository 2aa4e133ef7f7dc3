package puzzle.grade.check;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import puzzle.grade.check.Fault.Kind;
import puzzle.grade.check.Verdict.Word;

/** Makes the verdict and its reason from the faults. */
record Verdicts(
    Answer answer, Steps printed, FixedPath read, List<Fault> faults, @Nullable Integer optimal) {
  Verdict verdict() {
    Integer moves = printed.isEmpty() ? null : printed.length();
    Integer line = faults.isEmpty() ? null : faults.get(0).line();
    String advice = word() == Word.UNCLEAR && answer.hidesBlank() ? "; print the blank as *" : "";
    return new Verdict(word(), reason() + advice, line, moves, optimal, answer.counts.enqueued());
  }

  /** A doubt about the printed boards stays, even if the path could be repaired. */
  private Word word() {
    if (faults.isEmpty() || !read.faults().contains(faults.get(0))) {
      return faults.isEmpty() ? Word.PASS : faults.get(0).kind().word;
    }
    boolean isDoubtful =
        printed.fault().stream().anyMatch(fault -> fault.kind().word == Word.UNCLEAR)
            || read.faults().stream().allMatch(fault -> fault.kind() == Kind.BOARDS_BEFORE)
            || printed.mayBeEcho();
    return isDoubtful && !printed.isGoalFirst() ? Word.UNCLEAR : Word.FAIL;
  }

  private String reason() {
    if (faults.isEmpty()) {
      return praise();
    } else if (!read.faults().contains(faults.get(0))) {
      return (isRightButForCrash() ? "the path is right, but " : "") + faults.get(0).reason();
    }
    String all = faults.stream().map(Fault::reason).collect(joining("; also, "));
    String rest = optimal == null ? "legal" : "right";
    return all + (faults.equals(read.faults()) ? "; the path is " + rest + " otherwise" : "");
  }

  private String praise() {
    if (printed.isEmpty()) {
      String beyond = "no solution lies within " + Fault.moves(answer.problem.maxDepth());
      boolean isSolvable = printed.start().canReach(printed.goal());
      return "a failure is reported, and " + (isSolvable ? beyond : "the board is unsolvable");
    }
    return (Objects.equals(optimal, printed.length()) ? "an optimal path of " : "a legal path of ")
        + Fault.moves(printed.length())
        + (answer.counts.statesMoves(printed) ? "" : "; no move count was found");
  }

  /** An echo of the start and the goal is no right path, unless the words vouch for it. */
  private boolean isRightButForCrash() {
    return faults.size() == 1
        && faults.get(0).kind() == Kind.CRASH
        && !printed.isEmpty()
        && optimal != null
        && (!printed.mayBeEcho() || answer.counts.statesMoves(printed) || answer.claims.succeeds());
  }
}
