package puzzle.grade.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;
import puzzle.grade.check.Judge;
import puzzle.grade.check.Verdict;
import puzzle.grade.process.Execution.End;
import puzzle.grade.reading.Reading.Content;
import puzzle.grade.reading.Reading.PathSummary;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.grade.task.TestBoard;

/**
 * Has the judge of {@code check} read a run's streams, and puts what it finds in the terms of
 * grading.
 */
public final class RunReader {
  private static final Set<Kind> NO_ANSWER =
      Set.of(
          Kind.EMPTY,
          Kind.NOT_TEXT,
          Kind.NOT_STARTED,
          Kind.COMPLAINT,
          Kind.CALLED_SOLVED,
          Kind.BOARDS_NEEDED,
          Kind.NO_ANSWER);

  /**
   * The reason for a run that reports moves. Its boards may be in a form that the judge cannot
   * read.
   */
  private static final String NO_PATH_READ =
      "moves or a success are reported, but no path could be read";

  private final Printout text;
  private final Judge.Findings found;

  private RunReader(Printout text, Judge judge) {
    this.text = text;
    found = judge.examine(text.open());
  }

  /** Standard error is the answer only if standard output holds no boards and no failure report. */
  public static Reading read(Output output, Subject subject, TestBoard board) {
    boolean floods = output.end() == End.TOO_MUCH_OUTPUT;
    Judge judge = board.judge(subject);
    RunReader out = new RunReader(floods ? output.out().withoutRefrain() : output.out(), judge);
    RunReader err = new RunReader(floods ? output.err().withoutRefrain() : output.err(), judge);
    // A failed assert has the words of a failure message. So after a signal, only a path counts.
    boolean isDyingWords = output.signal().isPresent() && !err.found.endsAtGoal();
    boolean answersOnError =
        out.content() == Content.OTHER_WORDS
            && !isDyingWords
            && err.content() != Content.OTHER_WORDS
            && err.content() != Content.OTHER_BOARDS;
    RunReader withCrash = err.first(Kind.CRASH).isPresent() ? err : out;
    Optional<String> crash = withCrash.first(Kind.CRASH).map(fault -> fault.reason());
    LineShapes lines = new LineShapes();
    if (!isDyingWords || out.found.endsAtGoal()) {
      err.addLinesTo(lines);
    }
    out.addLinesTo(lines);
    Reading reading =
        (answersOnError ? err : out)
            .throughFailure(judge, board, lines, Ending.of(output, crash, withCrash.text));
    if (answersOnError && output.signal().isPresent()) {
      reading.symptoms().removeIf(each -> each.fault() == Fault.STRAY_FAILURE);
    }
    return reading;
  }

  /**
   * Reads a path that a failure message follows. The judge accepts such a path only if it is
   * flawless and has two moves or more. Grading accepts the path however it is printed.
   */
  private Reading throughFailure(Judge judge, TestBoard board, LineShapes lines, Ending ending) {
    Integer line = first(Kind.MISSED).map(fault -> fault.line()).orElse(null);
    RunReader rest = line == null ? this : new RunReader(text.without(line), judge);
    if (line == null || !rest.found.endsAtGoal() || rest.has(Kind.BOARDS_AFTER)) {
      return reading(board, lines, ending, null);
    }
    Reading path = rest.reading(board, lines, ending, null);
    if (!rest.has(Kind.FAILURE_AFTER_PATH)) {
      String reason = "line " + line + ": a failure is reported after a path that reaches the goal";
      path.symptoms().add(new Symptom(Fault.STRAY_FAILURE, reason, text.around(line)));
    }
    return board.depth() > 1 && path.path() != null ? path : reading(board, lines, ending, path);
  }

  private Reading reading(
      TestBoard board, LineShapes lines, Ending ending, @Nullable Reading withoutFailure) {
    List<Symptom> symptoms = symptoms(board);
    symptoms.removeIf(each -> text.isError() && each.fault() == Fault.EXTRA_BOARDS); // a trace
    Verdict verdict = found.verdict();
    List<Board> path = found.path();
    int rows =
        text.lines()
            .filter(line -> line.chars().noneMatch(Character::isLetter))
            .mapToInt(String::hashCode)
            .sum();
    var summary =
        path.isEmpty()
            ? null
            : new PathSummary(path.size() - 1, path.get(path.size() - 1), path.hashCode());
    return new Reading(
        board,
        content(),
        symptoms,
        summary,
        Clue.in(found),
        verdict.moves(),
        rows,
        verdict.enqueued(),
        lines,
        ending,
        withoutFailure);
  }

  private Content content() {
    if (found.endsAtGoal()) {
      boolean mayBeEcho = !found.path().isEmpty() && found.path().size() <= 2;
      return mayBeEcho && !found.statesMoves() ? Content.PATH_OR_ECHO : Content.PATH;
    } else if (found.faults().stream().anyMatch(fault -> NO_ANSWER.contains(fault.kind()))) {
      return Content.OTHER_WORDS;
    }
    boolean hasBoards = found.verdict().moves() != null;
    return hasBoards && !has(Kind.BOARDS_WITH_FAILURE)
        ? Content.OTHER_BOARDS
        : Content.FAILURE_REPORT;
  }

  /** What one line says, taken by itself. */
  static Wording wordingOf(String line, Judge judge) {
    RunReader words = new RunReader(new Printout(line, false), judge);
    if (words.has(Kind.COMPLAINT) || words.has(Kind.NOT_STARTED)) {
      return words.has(Kind.COMPLAINT) ? Wording.ofComplaint(line) : Wording.COMPLAINT;
    } else if (words.has(Kind.BOARDS_NEEDED) || words.has(Kind.CALLED_SOLVED)) {
      return Wording.ofClaim(line);
    }
    return words.content() == Content.FAILURE_REPORT ? Wording.FAILURE : Wording.UNKNOWN;
  }

  private void addLinesTo(LineShapes shapes) {
    long beforeCrash =
        first(Kind.CRASH).map(fault -> fault.line()).map(line -> line - 1L).orElse(Long.MAX_VALUE);
    text.lines().limit(beforeCrash).forEach(shapes::add);
  }

  /** All but a crash, which is a matter of how the run ended. */
  private List<Symptom> symptoms(TestBoard board) {
    List<Symptom> symptoms = new ArrayList<>();
    for (var fault : found.faults()) {
      Integer line = fault.line();
      String words =
          switch (fault.kind()) {
            case BOARDS_NEEDED -> NO_PATH_READ;
            case ENDS_ELSEWHERE ->
                "the goal is not reached: the path ends at " + fault.facts().get(0);
            default -> fault.reason();
          };
      String reason = (line == null ? "" : "line " + line + ": ") + words;
      boolean isDoubt =
          fault.kind() == Kind.DOUBTFUL_COUNT || fault.kind() == Kind.DOUBTFUL_FAILURE;
      if (fault.kind() != Kind.CRASH
          && (named(fault.kind()) != Fault.END_MISSING || !found.path().isEmpty())) {
        List<String> lines = line == null ? text.end() : text.around(line);
        symptoms.add(new Symptom(named(fault.kind()), reason, lines, isDoubt));
      }
    }
    boolean statesMoves = found.statesMoves();
    boolean statesBoth = statesMoves && found.verdict().enqueued() != null;
    if (found.endsAtGoal() && !board.isSolved() && !statesBoth) {
      String reason = "found no number of " + (statesMoves ? "states enqueued" : "moves");
      symptoms.add(new Symptom(Fault.NO_COUNT, reason, text.end()));
    }
    return symptoms;
  }

  private static Fault named(Kind kind) {
    return switch (kind) {
      case BACKWARDS -> Fault.BACKWARDS;
      case START_MISSING, GOAL_MISSING -> Fault.END_MISSING;
      case BOARDS_BEFORE, BOARDS_LEAD_IN, BOARDS_WITH_FAILURE -> Fault.EXTRA_BOARDS;
      case WRONG_COUNT -> Fault.WRONG_COUNT;
      case FAILURE_AFTER_PATH -> Fault.STRAY_FAILURE;
      case TOO_DEEP -> Fault.CUTOFF_LATE;
      case MISSED -> Fault.MISSES;
      case TOO_LONG -> Fault.TOO_LONG;
      case WRONG_START, ILLEGAL_STEP, ENDS_ELSEWHERE, CALLED_SOLVED -> Fault.ILLEGAL;
      case CRASH -> Fault.CRASHES;
      case EMPTY,
          NOT_TEXT,
          NOT_STARTED,
          UNREAD_TILES,
          BOARDS_AFTER,
          DOUBTFUL_COUNT,
          DOUBTFUL_FAILURE,
          COMPLAINT,
          BOARDS_NEEDED,
          NO_ANSWER ->
          Fault.UNREADABLE;
    };
  }

  private boolean has(Kind kind) {
    return first(kind).isPresent();
  }

  private Optional<puzzle.grade.check.Fault> first(Kind kind) {
    return found.faults().stream().filter(fault -> fault.kind() == kind).findFirst();
  }
}
