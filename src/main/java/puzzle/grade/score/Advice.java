package puzzle.grade.score;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import puzzle.grade.bugs.Causes;
import puzzle.grade.bugs.Family;
import puzzle.grade.bugs.Likeness;
import puzzle.grade.reading.Clue;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.LineShapes;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Fault;
import puzzle.search.Problem;

/** Where a student should look for the bug behind each fault. Each text has a sentence a line. */
final class Advice {
  private static final String COPY =
      "Check that each successor is a new board. In Python, list(board) and board[:] do not copy the rows.\n";
  private static final String EVERY_MOVE = "Check that the search makes every legal move.\n";
  private static final String SHARED_CODE =
      EVERY_MOVE
          + "Your search with no heuristic misses some of the same boards, so look at the code that both use.";
  private static final String ENDS_TOO_SOON =
      "Check that a branch that fails does not end the whole search.\n";
  private static final String CHECK_H =
      "Work out h by hand for this board, and compare that with your program's h.\nLeave the blank out of h. A tile's row is a whole number. In Python, that is index // width.\n";

  private Advice() {}

  /** The causes of a fault if any are known, and otherwise the usual places to look. */
  static String on(Finding finding, AlgorithmGrade algorithm) {
    Causes causes = finding.causes();
    if (isCalledUnsolvable(finding.run(), algorithm)) {
      return """
          The program calls this board unsolvable, but has other words for when its search finds nothing.
          So check your test of solvability. Count the inversions without the blank.""";
    } else if (causes.like().isEmpty()) {
      return finding.crash().flatMap(Ending::advice).orElseGet(() -> onFault(finding, algorithm));
    }
    return onLikenesses(algorithm.subject().name(), causes.like())
        + onCutoff(causes.cutoff(), finding.run().board().problem().maxDepth())
        + (finding.fault() == Fault.SLOW
            ? "The search may also be right, and only slow.\n" + onFault(finding, algorithm)
            : "");
  }

  private static boolean isCalledUnsolvable(Run run, AlgorithmGrade algorithm) {
    Function<Run, String> words =
        each -> String.join(" ", requireNonNull(each.reading()).ending().lines());
    Stream<String> messages = algorithm.runs().stream().filter(Run::reportsFailure).map(words);
    return run.shows(Fault.MISSES)
        && words.apply(run).matches("(?is).*(?:solvable|parity|inversion).*")
        && messages.map(LineShapes::of).distinct().count() > 1;
  }

  private static String onFault(Finding finding, AlgorithmGrade algorithm) {
    boolean hasCutoff = finding.run().board().problem().maxDepth() != Problem.ANY_DEPTH;
    Family family = algorithm.subject().family();
    // The block on nothing-solved has a second heading, which names the fault of its easy board.
    return switch (finding.shownFault()) {
      case BACKWARDS ->
          "Following the parents gives the goal first. Reverse the list, and then print it.";
      case END_MISSING -> "Look at where the loop that collects the path begins and ends.";
      case EXTRA_BOARDS -> "Print only the path. Debugging output belongs on standard error.";
      case WRONG_COUNT ->
          "The number of moves should be one less than the number of boards in the path.";
      case STRAY_FAILURE -> "Look for a missing return after the code that prints the path.";
      case NO_COUNT ->
          "After the path, print the number of moves and the number of states enqueued.";
      case BAD_ENDING -> onBadEnding(requireNonNull(finding.run().reading()).ending());
      case SOLVED_BOARD ->
          "Test whether the start is the goal, and allow for a path with no moves.";
      case CUTOFF_EARLY ->
          "The start is at depth 0, and a goal at exactly the cutoff counts. Look for < in place of <=."
              + (family == Family.DEEPENING
                  ? "\nThe last limit must be the cutoff itself. In Python, range(n) ends at n - 1."
                  : "");
      case CUTOFF_LATE -> onStopping(family);
      case NO_END ->
          (requireNonNull(finding.run().reading()).ending().wasStopped() ? onStopping(family) : "")
              + "When the search ends with no path, print a message such as \"No solution found\".";
      case MISSES -> onMisses(algorithm, hasCutoff);
      case TOO_LONG -> sharesMisses(algorithm) ? SHARED_CODE : onLongPaths(family);
      case CRASHES -> "Repeat the run. If it prints an error, read that from its last line up.";
      case SLOW ->
          finding.run().isOutOfMemory()
              ? "Look for a frontier that grows without end.\nDo not add a board that was seen before, and do not expand a board at the cutoff."
              : "Look for a loop that never ends, or for a list that is searched where a set would do.";
      case UNREADABLE -> onUnreadable(finding.run());
      case ILLEGAL -> onIllegal(finding.run(), algorithm.knowsGoal());
      case MOSTLY_WRONG, NOTHING_SOLVED ->
          "These are the usual reasons:\n- The search is not written yet, or does not work.\n"
              + (family.goesDepthFirst()
                  ? "- The search ends too soon, as with exit() at the first board on its limit.\n"
                  : "")
              + "- The program knows this algorithm by another name.\n"
              + (algorithm.knowsGoal() ? "" : "- The program has another goal than this task.\n")
              + onMostMissed(family)
              + (family == Family.BEST_FIRST
                  ? ""
                  : usualMisses(family, hasCutoff)); // not a wrong h
    };
  }

  private static String onBadEnding(Ending ending) {
    if (ending.hasSignal()) {
      return "End main with return 0. If it ends that way already, look at the code that runs after the answer.";
    }
    return ending.wasStopped() || ending.detail().matches(".*(?:EOFError|NoSuchElement).*")
        ? "Let the program end after its answer. Nobody is there to press Enter."
        : "The answer is complete, and this error comes after it. Look at the line of code that the error names.";
  }

  private static String onUnreadable(Run run) {
    if (requireNonNull(run.reading()).clue() == Clue.HIDDEN_BLANK) {
      return "Print the blank as *. The spaces in these boards do not show where it is.";
    }
    return run.reachesGoal()
        ? "After the path, print only lines such as \"Number of moves = 4\" and \"Number of states enqueued = 10\"."
        : "Print each board of the path as a grid, one below the other. With no path, print \"No solution found\".";
  }

  /** If a search with no heuristic misses a board too, the heuristic is not to blame. */
  private static boolean sharesMisses(AlgorithmGrade algorithm) {
    Stream<Run> misses = algorithm.runs().stream().filter(run -> run.shows(Fault.MISSES));
    return algorithm.subject().informed()
        && misses.anyMatch(run -> algorithm.blindMisses().contains(run.board().start()));
  }

  private static String onMisses(AlgorithmGrade algorithm, boolean hasCutoff) {
    Family family = algorithm.subject().family();
    String start =
        hasCutoff
            ? ""
            : "This task has no cutoff. Check that the search does not stop at some depth.\n";
    if (sharesMisses(algorithm)) {
      return start + SHARED_CODE;
    } else if (!algorithm.shows(Fault.MOSTLY_WRONG)) {
      return start + usualMisses(family, hasCutoff);
    }
    return family.goesDepthFirst()
        ? start + ENDS_TOO_SOON + onMostMissed(family) + EVERY_MOVE
        : start + onMostMissed(family) + usualMisses(family, hasCutoff);
  }

  private static String onLikenesses(String name, List<Likeness> like) {
    String start = "Your " + name + " behaves like ";
    if (like.size() == 1) {
      return start + like.get(0).search() + ".\n" + like.get(0).remedy() + "\n";
    }
    return start
        + "each of these. Any of them may be the bug.\n"
        + like.stream()
            .map(each -> "- Like " + each.search() + ".\n" + each.remedy().indent(2))
            .collect(joining());
  }

  private static String onCutoff(int shown, int set) {
    if (shown == set) {
      return "";
    }
    return "The search also seems to have "
        + (shown == Problem.ANY_DEPTH ? "no cutoff" : "a cutoff of " + shown)
        + ". It must find a goal at depth "
        + set
        + ", and go no deeper.\n";
  }

  private static String onStopping(Family family) {
    return (family == Family.DEEPENING
            ? "Stop after the iteration whose limit is the cutoff.\n"
            : "")
        + "Test a board at the cutoff for the goal, but do not expand it.\n";
  }

  private static String onIllegal(Run run, boolean knowsGoal) {
    Reading reading = requireNonNull(run.reading());
    if (reading.clue() == Clue.DIAGONAL) {
      return """
          In this step, the blank moves diagonally.
          Check each of your four moves. A move changes the row or the column, and never both.""";
    } else if (reading.clue() == Clue.WRAPS) {
      return """
          In this step, the blank jumps between the end of one row and the start of the next.
          Check the blank's column, index % width, before you move it left or right.""";
    }
    int extraMoves = Objects.requireNonNullElse(reading.printedMoves(), 0) - run.board().depth();
    String parents =
        "If you print every board that the search expands, print only the path.\nGive each board a parent, and follow the parents back from the goal.\n";
    if (reading.clue() == Clue.JUMPS && extraMoves == 0) {
      return "These boards may come from different branches of the search.\nGive each board a parent, and follow the parents back from the goal.\n"
          + COPY;
    }
    return (extraMoves > 0 && reading.path() == null ? parents : "")
        + COPY
        + (reading.path() == null
            ? "Check that no move leaves the board. In Python, the index -1 gives no error.\n"
            : "Check that the path is printed to its end.\n")
        + (knowsGoal ? "" : "Check that the program has the goal of this task.");
  }

  private static String onMostMissed(Family family) {
    String keptSet =
        "Check that each iteration starts with an empty visited set. A set that is kept blocks nearly every board.\n";
    return (family == Family.DEEPENING ? keptSet : "")
        + COPY
        + (family == Family.BEST_FIRST ? EVERY_MOVE : "");
  }

  private static String usualMisses(Family family, boolean hasCutoff) {
    String cutoff =
        "Check that the cutoff is on g, the number of moves so far.\nCheck that a board at the cutoff is skipped, and does not end the whole search.";
    return switch (family) {
      case BREADTH_FIRST ->
          EVERY_MOVE + "Check that a board's depth is its parent's depth plus one.";
      case DEPTH_FIRST, DEEPENING -> EVERY_MOVE + ENDS_TOO_SOON;
      case GREEDY -> EVERY_MOVE + Likeness.REOPEN;
      case BEST_FIRST ->
          hasCutoff
              ? CHECK_H + Likeness.REOPEN + "\n" + cutoff
              : "Check that no board is dropped because its f is high.";
    };
  }

  private static String onLongPaths(Family family) {
    return switch (family) {
      case BREADTH_FIRST, DEPTH_FIRST ->
          "Check that the oldest board leaves the frontier first, and that no board's parent is overwritten.";
      case DEEPENING -> "Check that the limit grows by one from 0.\n" + Likeness.ONLY_THE_PATH;
      case GREEDY, BEST_FIRST ->
          "Check that the board with the lowest g + h leaves the frontier first, and is only then tested for the goal.\n"
              + "Check that g, the number of moves so far, grows by one with each move.\n"
              + Likeness.REOPEN
              + "\n"
              + CHECK_H;
    };
  }
}
