package puzzle.grade;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.check.Verdict;
import puzzle.grade.Reading.PathSummary;

/**
 * The result of one algorithm on one board.
 *
 * @param reading null if the board was not run, because of earlier timeouts
 * @param symptoms its faults
 */
record Run(
    TestBoard board, @Nullable Reading reading, boolean reportsFailure, List<Symptom> symptoms) {
  /** Whatever goes wrong with the solved board is one fault, but for the way it is printed. */
  Run(Reading reading, boolean reportsFailure, List<Symptom> symptoms) {
    this(
        reading.board(),
        reading,
        reportsFailure,
        reading.board().isSolved() ? symptoms.stream().map(Run::onSolvedBoard).toList() : symptoms);
  }

  static Run unrun(TestBoard board) {
    return new Run(board, null, false, List.of());
  }

  private static Symptom onSolvedBoard(Symptom symptom) {
    if (symptom.fault().group == Fault.Group.OUTPUT) {
      return symptom;
    }
    return symptom.fault() == Fault.UNREADABLE
        ? symptom.doubtful()
        : symptom.as(Fault.SOLVED_BOARD);
  }

  /** Whether it ran out of time with no path, which is what the limits on timeouts count. */
  boolean hangs() {
    return reading != null
        && reading.ending().cause() == Ending.Cause.TIMED_OUT
        && reading.content() != Reading.Content.PATH;
  }

  Optional<Symptom> symptom(Fault fault) {
    return symptoms.stream().filter(symptom -> symptom.fault() == fault).findFirst();
  }

  boolean shows(Fault fault) {
    return symptom(fault).isPresent();
  }

  Verdict.Word verdict() {
    List<Fault> faults =
        symptoms.stream().map(Symptom::fault).filter(f -> !f.isHarmless()).toList();
    if (reading == null || faults.stream().anyMatch(fault -> fault != Fault.UNREADABLE)) {
      return Verdict.Word.FAIL;
    }
    return faults.isEmpty() ? Verdict.Word.PASS : Verdict.Word.UNCLEAR;
  }

  boolean passed() {
    return verdict() == Verdict.Word.PASS;
  }

  /** Why it did not pass. */
  String reason() {
    return reading == null
        ? "not run, after timeouts on boards no deeper"
        : String.join("; ", symptoms.stream().map(Symptom::reason).toList());
  }

  /** The printed path, if it is legal from the start. */
  Optional<PathSummary> path() {
    return Optional.ofNullable(reading == null || reportsFailure ? null : reading.path());
  }

  /** The length of that path. */
  int moves() {
    return path().map(PathSummary::moves).orElse(WrongSearch.NO_PATH);
  }

  /** Whether it answered with a legal path to the goal, of any length and however printed. */
  boolean reachesGoal() {
    return path().filter(path -> path.last().equals(board.goal())).isPresent()
        && !shows(Fault.CRASHES)
        && !shows(Fault.SLOW)
        && !shows(Fault.SOLVED_BOARD);
  }

  Optional<Long> enqueued() {
    return Optional.ofNullable(reading == null ? null : reading.enqueued());
  }
}
