package puzzle.grade;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.check.Assessment.Kind;
import puzzle.check.Verdict;
import puzzle.submission.Execution.End;

/**
 * One run on one board, judged.
 *
 * @param kind what the output holds
 * @param path the printed path, if it is legal from the start
 * @param excerpt the lines of output that show why it did not pass
 * @param lacking the module or tool that the run missed on this machine
 */
record Run(
    TestBoard board,
    Verdict verdict,
    Kind kind,
    @Nullable PathSummary path,
    boolean statesMoves,
    End end,
    int exit,
    List<String> excerpt,
    Optional<String> lacking) {

  /** As much of a path as the notes need. A depth-first path can be too long to keep. */
  record PathSummary(int moves, Board last, int hash) {
    static @Nullable PathSummary of(List<Board> path) {
      return path.isEmpty()
          ? null
          : new PathSummary(path.size() - 1, path.get(path.size() - 1), path.hashCode());
    }
  }

  /** A board that fails without being run. */
  static Run unrun(TestBoard board) {
    Verdict verdict =
        new Verdict(
            Verdict.Word.FAIL,
            "not run, after two timeouts on boards no deeper",
            null,
            null,
            null,
            null);
    return new Run(
        board, verdict, Kind.NOTHING, null, false, End.ITSELF, 0, List.of(), Optional.empty());
  }

  boolean passed() {
    return verdict.word() == Verdict.Word.PASS;
  }

  /** Whether it passed with a path, and not with a failure report. */
  boolean solved() {
    return passed() && kind != Kind.FAILURE_REPORT;
  }

  boolean timedOut() {
    return end == End.TIMEOUT;
  }

  /** Whether a legal path of at least one move shows that the program read the board. */
  boolean moved() {
    return path != null && path.moves > 0;
  }
}
