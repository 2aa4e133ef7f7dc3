package puzzle.grade.check;

import static java.util.Objects.requireNonNull;
import static puzzle.grade.check.Verdict.Word.FAIL;
import static puzzle.grade.check.Verdict.Word.UNCLEAR;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.output.Words;

/** Something that is wrong with an answer, or may be, with the facts that its reason quotes. */
public record Fault(Kind kind, @Nullable Integer line, List<Object> facts) {
  /** The faults, each with its usual verdict and its reason. */
  public enum Kind {
    // Of the run.
    EMPTY(FAIL, "the output is empty"),
    NOT_TEXT(UNCLEAR, "%s"),
    CRASH(FAIL, "the program crashed%s"),
    NOT_STARTED(FAIL, "the program crashed or did not start%s"),

    // Of the way in which a path is printed. The judge reads through these.
    BACKWARDS(FAIL, "the path is printed goal first"),
    START_MISSING(FAIL, "wrong start: the path must begin at %s"),
    GOAL_MISSING(FAIL, "the goal is not reached: the path ends one move short, at %s"),
    BOARDS_BEFORE(UNCLEAR, "other boards come before this path"),
    BOARDS_LEAD_IN(FAIL, "wrong start: other boards lead into the path"),

    // Of a path.
    WRONG_START(FAIL, "wrong start: the path must begin at %s"),
    ILLEGAL_STEP(FAIL, "illegal step: no single move turns %s into %s"),
    ENDS_ELSEWHERE(FAIL, "the goal is not reached: the path ends at %s; is --goal right?"),
    UNREAD_TILES(UNCLEAR, "cannot read these tiles as a %s board"),
    BOARDS_AFTER(UNCLEAR, "more boards follow a complete path"),
    TOO_LONG(FAIL, "longer than optimal: %s where %s would do"),
    TOO_DEEP(FAIL, "the path of %s goes beyond the cutoff of %s"),

    // Of the words beside a path.
    WRONG_COUNT(FAIL, "the stated move count is %s, but the path has %s"),
    DOUBTFUL_COUNT(UNCLEAR, "this may state a move count of %s, but the path has %s"),
    FAILURE_AFTER_PATH(FAIL, "a failure is reported after a path that reaches the goal"),
    DOUBTFUL_FAILURE(UNCLEAR, "this may report a failure, but the path reaches the goal"),

    // Of an answer with no path.
    MISSED(FAIL, "a failure is reported, but the board is solvable in %s"),
    BOARDS_WITH_FAILURE(UNCLEAR, "a failure report, but also boards that are no path"),
    CALLED_SOLVED(FAIL, "the board is said to be solved already, but it is not"),
    COMPLAINT(UNCLEAR, "this is a complaint; a failure report is \"No solution found\" alone"),
    BOARDS_NEEDED(UNCLEAR, "moves or a success are reported, but the path's boards are needed"),
    NO_ANSWER(UNCLEAR, "found neither a path nor a failure report such as \"No solution found\"");

    final Verdict.Word word;
    private final String reason;

    Kind(Verdict.Word word, String reason) {
      this.word = word;
      this.reason = reason;
    }

    Fault at(@Nullable Integer line, Object... facts) {
      return new Fault(this, line, List.of(facts));
    }
  }

  public String reason() {
    return kind.reason.formatted(facts.toArray());
  }

  static String moves(@Nullable Integer count) {
    return Words.plural(requireNonNull(count), "move");
  }
}
