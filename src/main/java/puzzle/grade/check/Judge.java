package puzzle.grade.check;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;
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

  /**
   * All that is found in an answer. Of the faults, a crash comes first, then those that were read
   * through. The path is as it was meant, and is empty unless that is legal from the start.
   *
   * @param hidesBlank whether some blank is drawn as spaces that do not show its place
   */
  public record Findings(
      List<Fault> faults,
      List<Board> path,
      boolean endsAtGoal,
      boolean statesMoves,
      boolean hidesBlank,
      Verdict verdict) {}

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

  /** Reads an answer to its end, and leaves the stream open. */
  public Findings examine(InputStream bytes) {
    Answer answer = new Answer(problem);
    LineReader in = LineReader.ofOutput(bytes, MAX_MEBIBYTES);
    try {
      for (Optional<String> line = in.next(); line.isPresent(); line = in.next()) {
        answer.read(line.get());
      }
    } catch (InputException e) {
      answer = new Answer(problem);
      answer.refuse(requireNonNull(e.getMessage()));
    }
    return examine(answer);
  }

  private Findings examine(Answer answer) {
    List<Fault> faults = new ArrayList<>(answer.crash.fault.stream().toList());
    Steps printed = answer.path();
    FixedPath read = new FixedPath(printed.with(List.of()), List.of());
    if (printed.isEmpty() && answer.claims.failure() == 0) {
      faults.add(answer.lackOfAnswer());
    } else if (printed.isEmpty() || isTrace(printed, answer.claims, faults.isEmpty())) {
      if (optimum.isWithin(problem.maxDepth(), faults.isEmpty())) {
        faults.add(Kind.MISSED.at(answer.claims.failure(), Fault.moves(optimum.moves())));
      }
      if (!printed.isEmpty()) {
        faults.add(Kind.BOARDS_WITH_FAILURE.at(printed.first().line()));
      }
    } else if (!printed.isLegible()) {
      faults.add(Kind.UNREAD_TILES.at(printed.first().line(), problem.start().shape()));
    } else {
      read = FixedPath.of(printed, answer.counts);
      faults.addAll(read.faults());
      faults.addAll(faultsOf(read.path(), answer, faults.isEmpty()));
    }
    Verdict verdict = new Verdicts(answer, printed, read, faults, optimum.moves()).verdict();
    boolean endsAtGoal = !read.path().isEmpty() && read.path().last().is(problem.goal());
    return new Findings(
        List.copyOf(faults),
        read.path().legalPath(),
        endsAtGoal,
        answer.counts.statesMoves(read.path()),
        answer.hidesBlank(),
        verdict);
  }

  /** Whether the boards are no path, and the answer is its report of failure. */
  private boolean isTrace(Steps printed, Claims claims, boolean maySearch) {
    return printed.fault().isPresent()
        && claims.failure() > 0
        && (claims.failsAfter(printed.lastLine())
            || !optimum.isWithin(problem.maxDepth(), maySearch));
  }

  /** A sure fault comes before a doubt. */
  private List<Fault> faultsOf(Steps path, Answer answer, boolean maySearch) {
    int length = path.length();
    int cutoff = problem.maxDepth();
    List<Fault> faults = new ArrayList<>(path.fault().stream().toList());
    if (!faults.isEmpty()) {
      return faults;
    } else if (!anyLength && optimum.isWithin(length - 2, maySearch)) {
      faults.add(
          Kind.TOO_LONG.at(path.last().line(), Fault.moves(length), Fault.moves(optimum.moves())));
    } else if (length > cutoff) {
      faults.add(
          Kind.TOO_DEEP.at(path.boards().get(cutoff + 1).line(), Fault.moves(length), cutoff));
    } else if (!anyLength && maySearch) {
      optimum.confirm(length);
    }
    answer.counts.fault(path).ifPresent(faults::add);
    answer.claims.fault(path).ifPresent(faults::add);
    faults.sort(Comparator.comparing(fault -> fault.kind().word));
    return faults;
  }
}
