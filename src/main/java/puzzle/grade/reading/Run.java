package puzzle.grade.reading;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.grade.bugs.Causes;
import puzzle.grade.check.Verdict;
import puzzle.grade.reading.Reading.PathSummary;
import puzzle.grade.task.Fault;
import puzzle.grade.task.TestBoard;

/**
 * What one run of an algorithm means, beside its other runs.
 *
 * @param reading null if the board was not run, because of earlier timeouts
 * @param symptoms its faults
 * @param message the line in unknown words that was taken for a failure message, if any
 */
public record Run(
    TestBoard board,
    @Nullable Reading reading,
    Result result,
    List<Symptom> symptoms,
    Optional<String> message) {
  /** What a run amounts to. */
  public enum Result {
    PATH,
    FAILURE_REPORT,
    /** Stopped, on a board where a right search may never end. */
    ENDLESS,
    /** Out of time or memory, with no answer. */
    HANG,
    CRASH,
    /** A complaint, or nothing but the lines that come with every path. */
    REFUSAL,
    OTHER
  }

  /** On the solved board, every fault becomes solved-board, except a fault of the output group. */
  Run(Reading reading, Result result, List<Symptom> symptoms, Optional<String> message) {
    this(
        reading.board(),
        reading,
        result,
        reading.board().isSolved() ? symptoms.stream().map(Run::onSolvedBoard).toList() : symptoms,
        message);
  }

  public static Run unrun(TestBoard board) {
    return new Run(board, null, Result.OTHER, List.of(), Optional.empty());
  }

  /** Whether the output ends in the same lines whatever the board, as a refusal does. */
  public static boolean areAlike(List<Run> runs) {
    return runs.stream()
            .flatMap(run -> Stream.ofNullable(run.reading))
            .map(each -> each.ending().lines())
            .distinct()
            .count()
        == 1;
  }

  public boolean reportsFailure() {
    return result == Result.FAILURE_REPORT || result == Result.ENDLESS;
  }

  public boolean answers() {
    return result == Result.PATH || result == Result.FAILURE_REPORT;
  }

  public boolean hangs() {
    return result == Result.HANG;
  }

  public boolean isOutOfMemory() {
    return reading != null && reading.ending().cause() == Ending.Cause.OUT_OF_MEMORY;
  }

  private static Symptom onSolvedBoard(Symptom symptom) {
    if (symptom.fault().group() == Fault.Group.OUTPUT) {
      return symptom;
    }
    return symptom.fault() == Fault.UNREADABLE
        ? symptom.doubtful()
        : symptom.as(Fault.SOLVED_BOARD);
  }

  public Optional<Symptom> symptom(Fault fault) {
    return symptoms.stream().filter(symptom -> symptom.fault() == fault).findFirst();
  }

  public boolean shows(Fault fault) {
    return symptom(fault).isPresent();
  }

  public Verdict.Word verdict() {
    List<Fault> faults =
        symptoms.stream().map(Symptom::fault).filter(f -> !f.isHarmless()).toList();
    if (reading == null || faults.stream().anyMatch(fault -> fault != Fault.UNREADABLE)) {
      return Verdict.Word.FAIL;
    }
    return faults.isEmpty() ? Verdict.Word.PASS : Verdict.Word.UNCLEAR;
  }

  public boolean passed() {
    return verdict() == Verdict.Word.PASS;
  }

  /** Why it did not pass. */
  public String reason() {
    return reading == null
        ? "not run, after timeouts on boards no deeper"
        : String.join("; ", symptoms.stream().map(Symptom::reason).toList());
  }

  /** The printed path, if it is legal from the start. */
  public Optional<PathSummary> path() {
    return Optional.ofNullable(reading == null || reportsFailure() ? null : reading.path());
  }

  /** The length of that path. */
  public int moves() {
    return path().map(PathSummary::moves).orElse(Causes.Answer.NO_PATH);
  }

  public Causes.Answer answer() {
    return new Causes.Answer(
        board.problem(), board.depth(), hangs() ? Causes.Answer.TIMED_OUT : moves());
  }

  /** Whether it answered with a legal path to the goal, of any length and however printed. */
  public boolean reachesGoal() {
    return path().filter(path -> path.last().equals(board.goal())).isPresent()
        && !shows(Fault.CRASHES)
        && !shows(Fault.SLOW)
        && !shows(Fault.SOLVED_BOARD);
  }

  public Optional<Long> enqueued() {
    return Optional.ofNullable(reading == null ? null : reading.enqueued());
  }
}
