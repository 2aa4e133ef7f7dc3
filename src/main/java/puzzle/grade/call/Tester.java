package puzzle.grade.call;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import puzzle.grade.language.Installation;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.Habits;
import puzzle.grade.reading.Output;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Run;
import puzzle.grade.reading.RunReader;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;
import puzzle.grade.task.TestBoard;

/**
 * Runs one submission on a board and reads its output, which it keeps if the run may have failed.
 */
public record Tester(String submission, ProgramRunner runner, Task task, RunArchive archive) {
  /** A run as it looks with nothing known of the algorithm's habits. */
  Run run(Invocation invocation, Subject subject, TestBoard board) {
    Habits none = new Habits(subject, task);
    return none.settle(run(invocation, subject, board, none, pause -> false));
  }

  /**
   * A timeout that may be a busy machine's fault is tried again, with nothing else running.
   *
   * @param stopsAt whether to stop the run at a pause, given its output so far
   */
  Reading run(
      Invocation invocation,
      Subject subject,
      TestBoard board,
      Habits habits,
      Predicate<Reading> stopsAt) {
    Installation.Order request = invocation.request(subject.name(), board.start(), task.goal());
    Predicate<Output> hasAnswered = output -> stopsAt.test(RunReader.read(output, subject, board));
    Function<Output, Reading> read = output -> read(output, invocation, subject, board);
    Function<Output, Optional<Reading>> ifSure =
        output ->
            Optional.of(read.apply(output))
                .filter(reading -> !output.mayBeStarved() || !habits.settle(reading).hangs());
    return runner
        .run(request, false, hasAnswered, ifSure)
        .orElseGet(() -> runner.run(request, true, hasAnswered, read));
  }

  private Reading read(Output output, Invocation invocation, Subject subject, TestBoard board) {
    Reading reading = RunReader.read(output, subject, board);
    if (board.number() > 0 && !new Habits(subject, task).settle(reading).passed()) {
      String command = invocation.toRepeat(subject.name(), board.start(), task.goal());
      archive.keep(submission, nameOf(subject, board), transcript(command, reading, output));
    }
    return reading;
  }

  /**
   * The program with the version of what runs it, as in {@code python3 hw.py, with Python 3.9.6}.
   */
  public String nameAndTools(Invocation invocation) {
    return invocation.programName()
        + runner.requireTools(List.of(invocation.program())).stream()
            .map(tool -> ", with " + tool)
            .collect(joining());
  }

  /** Removes the kept output of a run that has turned out to pass. */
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
            + (ending.isClean()
                ? "exit status " + ending.exit()
                : ending.inWordsAfterAnAnswer(task))
            + "\n")
        + output.out().transcript()
        + output.err().transcript();
  }
}
