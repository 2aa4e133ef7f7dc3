package puzzle.check;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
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

  /** How hard to look for an optimal length that is only shown: a fraction of a second. */
  private static final long STATES_FOR_SHOW = 2_000_000;

  private static final Pattern COLOR_CODE = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]");

  private final Problem problem;
  private final boolean anyLength;
  private final Function<Problem, Outcome> search;

  /** The fewest moves, -1 if the board is unsolvable, or null while that is unknown. */
  private @Nullable Integer optimal;

  /**
   * A judge for one board.
   *
   * @param anyLength whether a legal path passes even if a shorter one exists
   * @param search any search that finds shortest paths
   */
  public Judge(Problem problem, boolean anyLength, Function<Problem, Outcome> search) {
    this.problem = problem;
    this.anyLength = anyLength;
    this.search = search;
    Problem brief = problem.withMaxStates(Math.min(problem.maxStates(), STATES_FOR_SHOW));
    learn(search.apply(brief.withMaxDepth(Problem.ANY_DEPTH)));
  }

  /** The verdict on an answer that is no text, or too long to be one. */
  public Verdict unreadable(String reason) {
    return new Verdict(Verdict.Word.UNCLEAR, reason, null, null, optimal, null);
  }

  /** Reads an answer to its end, and leaves the stream open. */
  public Assessment assess(InputStream answer) {
    LineReader in = new LineReader(answer, MAX_MEBIBYTES);
    List<String> lines = new ArrayList<>();
    try {
      for (Optional<String> line = in.next(); line.isPresent(); line = in.next()) {
        lines.add(line.get());
      }
    } catch (InputException e) {
      return new Assessment(unreadable(e.getMessage()), Kind.NOTHING, List.of(), false);
    }
    return assess(lines);
  }

  public Verdict judge(List<String> answer) {
    return assess(answer).verdict();
  }

  private Assessment assess(List<String> answer) {
    List<String> lines =
        answer.stream()
            .map(line -> COLOR_CODE.matcher(line).replaceAll("").replace("\uFEFF", ""))
            .toList();
    Phrases phrases = new Phrases(lines);
    BoardScanner scanner = new BoardScanner(lines, problem.start().shape());
    List<Printed> path = pathIn(scanner, phrases);
    Optional<Phrases.Said> crash = phrases.crash();

    List<Board> legal = new Steps(path, problem.start(), problem.goal(), scanner).legalPath();

    Finding finding;
    Kind kind;
    if (lines.stream().allMatch(String::isBlank)) {
      finding = Finding.fail(null, "the output is empty");
      kind = Kind.NOTHING;
    } else if (crash.isPresent()) {
      finding = Finding.fail(crash.get().line(), "the program crashed or did not start");
      boolean wasRight =
          legal.size() > 1 && judgePath(path, scanner, phrases).word() == Verdict.Word.PASS;
      kind = wasRight ? Kind.RIGHT_PATH_THEN_CRASH : Kind.CRASH;
    } else if (path.isEmpty()) {
      finding = judgeFailureReport(phrases);
      kind = phrases.failure().isPresent() ? Kind.FAILURE_REPORT : Kind.NOTHING;
    } else {
      finding = judgePath(path, scanner, phrases);
      kind = legal.isEmpty() || legal.contains(problem.goal()) ? Kind.PATH : Kind.OTHER_GOAL;
    }
    Verdict verdict =
        new Verdict(
            finding.word(),
            finding.reason(),
            finding.line(),
            path.isEmpty() ? null : path.size() - 1,
            optimal,
            phrases.enqueued().map(Phrases.Said::number).orElse(null));
    return new Assessment(verdict, kind, legal, phrases.moves().isPresent());
  }

  /** A path of no move or one looks just like an echo, and is one if a failure report follows. */
  private List<Printed> pathIn(BoardScanner scanner, Phrases phrases) {
    List<Printed> path = Echo.pathIn(scanner.boards(), problem.start(), problem.goal());
    boolean isEcho =
        path.stream().allMatch(board -> board.is(problem.start()) || board.is(problem.goal()))
            && !path.isEmpty()
            && phrases
                .failure()
                .filter(
                    said ->
                        said.line() > path.get(0).line()
                            && !phrases.claimsSuccessAfter(said.line()))
                .isPresent();
    return isEcho ? List.of() : path;
  }

  private Finding judgeFailureReport(Phrases phrases) {
    Optional<Phrases.Said> failure = phrases.failure();
    if (failure.isEmpty()) {
      return Finding.unclear(null, "found neither a path nor a failure report");
    }
    int line = failure.get().line();
    if (phrases.claimsSuccessAfter(line)) {
      return Finding.unclear(line, "a failure and then a success are reported, with no path");
    }
    if (isSolvableWithin(problem.maxDepth())) {
      return Finding.fail(
          line, "a failure is reported, but the board is solvable in " + moves(optimal));
    }
    return Finding.pass(
        problem.start().canReach(problem.goal())
            ? "a failure is reported, and no solution lies within " + moves(problem.maxDepth())
            : "a failure is reported, and the board is unsolvable");
  }

  private Finding judgePath(List<Printed> path, BoardScanner scanner, Phrases phrases) {
    Optional<Finding> fault = new Steps(path, problem.start(), problem.goal(), scanner).fault();
    if (fault.isPresent()) {
      boolean mayBeTrace = phrases.failure().isPresent() && !isSolvableWithin(problem.maxDepth());
      return mayBeTrace
          ? Finding.unclear(
              path.get(0).line(), "a right failure report, but also boards that are no path")
          : fault.get();
    }
    int length = path.size() - 1;
    int end = path.get(length).line();
    if (!anyLength && isSolvableWithin(length - 2)) {
      return Finding.fail(
          end, "longer than optimal: " + moves(length) + " where " + optimal + " would do");
    }
    Optional<Phrases.Said> stated = phrases.moves().filter(said -> said.number() != length);
    if (stated.isPresent()) {
      return Finding.fail(
          stated.get().line(),
          "the stated move count is "
              + stated.get().number()
              + ", but the path has "
              + moves(length));
    }
    if (length > problem.maxDepth()) {
      return Finding.fail(
          path.get(problem.maxDepth() + 1).line(),
          "the path of " + moves(length) + " goes beyond the cutoff of " + problem.maxDepth());
    }
    if (!anyLength) {
      optimal = length;
    }
    return Finding.pass(
        (Objects.equals(optimal, length) ? "an optimal" : "a legal") + " path of " + moves(length));
  }

  private boolean isSolvableWithin(int depth) {
    if (optimal == null && depth >= 0) {
      Outcome outcome = search.apply(problem.withMaxDepth(depth));
      if (outcome instanceof Outcome.GaveUp gaveUp) {
        throw new Undecided(gaveUp);
      }
      learn(outcome);
    }
    return optimal != null && optimal >= 0 && optimal <= depth;
  }

  private void learn(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      optimal = solved.solution().length();
    } else if (outcome instanceof Outcome.Unsolvable) {
      optimal = -1;
    }
  }

  private static String moves(@Nullable Integer count) {
    return Words.plural(requireNonNull(count), "move");
  }
}
