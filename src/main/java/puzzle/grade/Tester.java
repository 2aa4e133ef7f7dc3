package puzzle.grade;

import java.util.Optional;
import java.util.function.Function;
import puzzle.submission.Installation;

/**
 * Runs one submission on a board and reads its output, which it keeps if the run may have failed.
 */
record Tester(String submission, ProgramRunner runner, Task task, RunArchive archive) {
  /** A timeout that may be a busy machine's fault is tried again, with nothing else running. */
  Reading run(Invocation invocation, Subject subject, TestBoard board) {
    Installation.Order request = invocation.request(subject.name(), board.start(), task.goal());
    Function<Output, Reading> read = output -> read(output, invocation, subject, board);
    Optional<Reading> sure =
        runner.run(
            request,
            false,
            output ->
                Optional.of(read.apply(output))
                    .filter(
                        reading ->
                            !(reading.hangs() && output.mayBeStarved()) || board.mayNeverEnd()));
    return sure.orElseGet(() -> runner.run(request, true, read));
  }

  private Reading read(Output output, Invocation invocation, Subject subject, TestBoard board) {
    Reading reading = Reading.of(output, subject, board, task);
    if (board.number() > 0 && !Habits.UNKNOWN.settle(reading, subject).passed()) {
      String command = invocation.toRepeat(subject.name(), board.start(), task.goal());
      archive.keep(submission, nameOf(subject, board), transcript(command, reading, output));
    }
    return reading;
  }

  /** For a run that has turned out not to fail. */
  void forget(Subject subject, TestBoard board) {
    archive.drop(submission, nameOf(subject, board));
  }

  private static String nameOf(Subject subject, TestBoard board) {
    return subject.name() + "-board-" + board.number();
  }

  private static String transcript(String command, Reading reading, Output output) {
    Ending ending = reading.ending();
    return ("Board: " + reading.board() + "\n")
        + ("Command: " + command + "\n")
        + ("Ending: "
            + (ending.isClean() ? "exit status " + ending.exit() : ending.trouble())
            + "\n")
        + output.out().transcript()
        + output.err().transcript();
  }
}
