package puzzle.check;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.check.Assessment.Kind;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.output.Words;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** Decides whether an answer is right for one board. Where it would have to guess, it says so. */
public final class Judge {
  /** A search that the verdict needs gave up. */
  public static final class Undecided extends RuntimeException {
    private static final long serialVersionUID = 1;

    Undecided(Outcome.GaveUp gaveUp) {
      super(Words.reason(gaveUp));
    }
  }

  /** The longest answer that is read: enough for a depth-first path through every 3x3 board. */
  public static final int MAX_MEBIBYTES = 16;

  private final Problem problem;
  private final boolean anyLength;
  private final Optimum optimum;

  /**
   * A judge for one board, to be used by one thread at a time.
   *
   * @param anyLength whether a legal path passes even if a shorter one exists
   * @param search any search that finds shortest paths
   */
  public Judge(Problem problem, boolean anyLength, Function<Problem, Outcome> search) {
    this.problem = problem;
    this.anyLength = anyLength;
    this.optimum = new Optimum(problem, search);
  }

  /** The verdict on an answer that is no text, or too long to be one. */
  public Verdict unreadable(String reason) {
    return new Verdict(Verdict.Word.UNCLEAR, reason, null, null, optimum.moves(), null);
  }

  public Verdict judge(List<String> lines) {
    Answer answer = new Answer(problem);
    lines.forEach(answer::read);
    return assess(answer).verdict();
  }

  /** Reads an answer to its end, and leaves the stream open. */
  public Assessment assess(InputStream bytes) {
    Answer answer = new Answer(problem);
    LineReader in = new LineReader(bytes, MAX_MEBIBYTES);
    try {
      for (Optional<String> line = in.next(); line.isPresent(); line = in.next()) {
        answer.read(line.get());
      }
    } catch (InputException e) {
      return new Assessment(
          unreadable(requireNonNull(e.getMessage())), Kind.NOTHING, List.of(), false);
    }
    return assess(answer);
  }

  private Assessment assess(Answer answer) {
    Steps path = answer.path();
    Finding finding;
    Kind kind;
    if (answer.isEmpty()) {
      finding = Finding.fail(null, "the output is empty");
      kind = Kind.NOTHING;
    } else if (answer.crash().happened()) {
      boolean wasRight = isRightDespiteCrash(path, answer);
      finding = answer.crash().finding(wasRight);
      kind = wasRight ? Kind.RIGHT_PATH_THEN_CRASH : Kind.CRASH;
    } else if (path.isEmpty()) {
      finding = judgeWords(answer);
      kind = answer.claims().failure().isPresent() ? Kind.FAILURE_REPORT : Kind.NOTHING;
    } else {
      finding = judgePath(path, answer);
      boolean endsElsewhere = path.endsElsewhere() && answer.claims().failure().isEmpty();
      kind = endsElsewhere && finding.word() == Verdict.Word.FAIL ? Kind.OTHER_GOAL : Kind.PATH;
    }
    Verdict verdict =
        new Verdict(
            finding.word(),
            finding.reason(),
            finding.line(),
            path.isEmpty() ? null : path.length(),
            optimum.moves(),
            answer.enqueued());
    return new Assessment(verdict, kind, path.legalPath(), answer.moveCount().isStated(path));
  }

  private boolean isRightDespiteCrash(Steps path, Answer answer) {
    boolean isVouchedFor = answer.moveCount().isStated(path) || answer.claims().succeeds();
    if (path.isEmpty() || (path.mayBeEcho() && !isVouchedFor)) {
      return false;
    }
    try {
      return judgePath(path, answer).word() == Verdict.Word.PASS;
    } catch (Undecided e) {
      return false; // the crash fails the answer either way
    }
  }

  /** Judges an answer that has no path. */
  private Finding judgeWords(Answer answer) {
    Optional<Claims.Failure> failure = answer.claims().failure();
    if (failure.isEmpty()) {
      return answer
          .alreadySolved()
          .map(line -> Finding.fail(line, "the board is said to be solved already, but it is not"))
          .orElse(Finding.unclear(null, "found neither a path nor a failure report"));
    }
    int line = failure.get().line();
    if (answer.claims().succeeds()
        || (!failure.get().isFinal() && answer.moveCount().isPositiveAfter(line))) {
      return Finding.unclear(line, "a failure and then a success are reported, with no path");
    }
    if (optimum.isWithin(problem.maxDepth())) {
      return Finding.fail(
          line, "a failure is reported, but the board is solvable in " + moves(optimum.moves()));
    }
    return Finding.pass(
        problem.start().canReach(problem.goal())
            ? "a failure is reported, and no solution lies within " + moves(problem.maxDepth())
            : "a failure is reported, and the board is unsolvable");
  }

  private Finding judgePath(Steps path, Answer answer) {
    Optional<Finding> fault = path.fault();
    if (fault.isPresent()) {
      boolean mayBeTrace =
          answer.claims().failure().isPresent() && !optimum.isWithin(problem.maxDepth());
      return mayBeTrace
          ? Finding.unclear(
              path.line(0), "a right failure report, but also boards that are no path")
          : fault.get();
    }
    int length = path.length();
    if (!anyLength && optimum.isWithin(length - 2)) {
      return Finding.fail(
          path.line(length),
          "longer than optimal: " + moves(length) + " where " + optimum.moves() + " would do");
    }
    // A sure fault comes before a doubt.
    return Stream.of(
            answer.moveCount().fault(path), beyondCutoff(path), answer.claims().fault(path))
        .flatMap(Optional::stream)
        .min(Comparator.comparing(Finding::word))
        .orElseGet(() -> pass(length, answer.moveCount().isStated(path)));
  }

  private Optional<Finding> beyondCutoff(Steps path) {
    int cutoff = problem.maxDepth();
    if (path.length() <= cutoff) {
      return Optional.empty();
    }
    String reason = "the path of " + moves(path.length()) + " goes beyond the cutoff of " + cutoff;
    return Optional.of(Finding.fail(path.line(cutoff + 1), reason));
  }

  private Finding pass(int length, boolean isCounted) {
    if (!anyLength) {
      optimum.confirm(length);
    }
    return Finding.pass(
        (Objects.equals(optimum.moves(), length) ? "an optimal" : "a legal")
            + " path of "
            + moves(length)
            + (isCounted ? "" : "; no move count was found"));
  }

  private static String moves(@Nullable Integer count) {
    return Words.plural(requireNonNull(count), "move");
  }
}
