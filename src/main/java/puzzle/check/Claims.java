package puzzle.check;

import static puzzle.check.Wordings.ALREADY_SOLVED;
import static puzzle.check.Wordings.BARE_FAILURE;
import static puzzle.check.Wordings.DEPTH;
import static puzzle.check.Wordings.GIVING_UP;
import static puzzle.check.Wordings.GOING_ON;
import static puzzle.check.Wordings.HEDGE;
import static puzzle.check.Wordings.LIMIT_MET;
import static puzzle.check.Wordings.NOT_FOUND;
import static puzzle.check.Wordings.NO_CLAIM;
import static puzzle.check.Wordings.SUCCESS;
import static puzzle.check.Wordings.TROUBLE;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** Follows what an answer says about how its search ended. */
final class Claims {
  /**
   * A report that the goal was not found.
   *
   * @param isFinal false if it could also be about one iteration or one branch
   * @param namesGoal false if it does not say what failed, as in a bare {@code FAILURE}
   */
  record Failure(int line, boolean isFinal, boolean namesGoal) {}

  private final int cutoff;

  /** The last report. */
  private @Nullable Failure failure;

  private @Nullable Integer alreadySolved;

  /** Whether a success is claimed after the last failure, or at all if there is none. */
  private boolean succeeds;

  private boolean hasTrouble;

  Claims(int cutoff) {
    this.cutoff = cutoff;
  }

  void read(Sentence sentence) {
    String text = sentence.text();
    hasTrouble |= TROUBLE.isIn(text);
    if (NO_CLAIM.isIn(text)) {
      return;
    }
    List<MatchResult> notFound = NOT_FOUND.matches(text);
    boolean goesOn = GOING_ON.isIn(text);
    if (!notFound.isEmpty()) {
      boolean isFinal = !goesOn && !isShallow(text) && !HEDGE.isIn(text);
      fail(new Failure(sentence.line(), isFinal, true));
      succeeds = SUCCESS.isIn(text.substring(notFound.get(notFound.size() - 1).end()));
    } else if (ALREADY_SOLVED.isIn(text)) {
      alreadySolved = sentence.line();
      succeeds = true;
    } else if (SUCCESS.isIn(text)) {
      succeeds = true;
    } else if (goesOn) {
      failure = failure != null && failure.namesGoal ? failure : null;
    } else if (BARE_FAILURE.isIn(text) || LIMIT_MET.isIn(text)) {
      readUnnamedFailure(sentence);
    }
  }

  private void readUnnamedFailure(Sentence sentence) {
    boolean givesUp = GIVING_UP.isIn(sentence.text());
    boolean addsNothing = failure != null && failure.isFinal && failure.namesGoal && !succeeds;
    if (!addsNothing && (givesUp || !isShallow(sentence.text()))) {
      fail(new Failure(sentence.line(), givesUp, false));
    }
  }

  /** The last failure report. Beside other trouble, one that does not say what failed is none. */
  Optional<Failure> failure() {
    return Optional.ofNullable(failure).filter(report -> report.namesGoal || !hasTrouble);
  }

  /** Whether the answer's last word on its search is that it succeeded. */
  boolean succeeds() {
    return succeeds;
  }

  /** The line that says that the start is the goal. */
  Optional<Integer> alreadySolved() {
    return Optional.ofNullable(alreadySolved);
  }

  /** Whether the program complains of its input, or of a lack of time or memory. */
  boolean hasTrouble() {
    return hasTrouble;
  }

  /** What is wrong with reporting a failure beside this path, which reaches the goal. */
  Optional<Finding> fault(Steps path) {
    if (failure == null) {
      return Optional.empty();
    }
    boolean stands = failure.isFinal && !succeeds;
    boolean follows = failure.line >= path.line(path.length());
    if (stands && follows) {
      return Optional.of(
          Finding.fail(failure.line, "a failure is reported after a path that reaches the goal"));
    }
    return follows || (stands && path.mayBeEcho())
        ? Optional.of(
            Finding.unclear(failure.line, "the path is right, but this may report a failure"))
        : Optional.empty();
  }

  private void fail(Failure report) {
    failure = report;
    succeeds = false;
  }

  /** Whether the text is about a depth short of the cutoff, as an iteration's report is. */
  private boolean isShallow(String text) {
    List<MatchResult> depths = DEPTH.matches(text);
    return !depths.isEmpty()
        && depths.stream().allMatch(depth -> Long.parseLong(Phrase.captured(depth)) < cutoff);
  }
}
