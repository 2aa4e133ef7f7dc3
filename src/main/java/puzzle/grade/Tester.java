package puzzle.grade;

import java.util.Optional;
import java.util.function.Function;
import puzzle.submission.Installation;

/**
 * Runs one submission on a board and reads its output, which it keeps if the run may have failed.
 */
record Tester(String submission, ProgramRunner runner, Task task, RunArchive archive) {
  /** A timeout that may be a busy machine's fault is tried again, with nothing else running. */
  Run run(Invocation invocation, Subject subject, TestBoard board) {
    Installation.Order request = invocation.request(subject.name(), board.start(), task.goal());
    Function<Output, Run> read = output -> read(output, invocation, subject, board);
    Function<Output, Optional<Run>> ifSure =
        output ->
            Optional.of(read.apply(output))
                .filter(run -> !run.hangs() || !output.mayBeStarved() || run.passed());
    return runner.run(request, false, ifSure).orElseGet(() -> runner.run(request, true, read));
  }

  /** The run as it looks by itself. */
  private Run read(Output output, Invocation invocation, Subject subject, TestBoard board) {
    Reading reading = RunReader.read(output, subject, board);
    Run run = new Habits(subject, task).settle(reading);
    if (board.number() > 0 && !run.passed()) {
      String command = invocation.toRepeat(subject.name(), board.start(), task.goal());
      archive.keep(submission, nameOf(subject, board), transcript(command, reading, output));
    }
    return run;
  }

  /** For a run that has turned out not to fail. */
  void forget(Subject subject, TestBoard board) {
    archive.drop(submission, nameOf(subject, board));
  }

  private static String nameOf(Subject subject, TestBoard board) {
    return subject.name() + "-board-" + board.number();
  }

  private String transcript(String command, Reading reading, Output output) {
    Ending ending = reading.ending();
    return ("Board: " + reading.board() + "\n")
        + ("Command: " + command + "\n")
        + ("Ending: "
            + (ending.isClean() ? "exit status " + ending.exit() : ending.inWords(task))
            + "\n")
        + output.out().transcript()
        + output.err().transcript();
  }
}
