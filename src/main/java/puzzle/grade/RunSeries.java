package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Runs one algorithm of one submission on every board, shallowest first, and minds its timeouts.
 */
final class RunSeries {
  private static final int MOST_TIMEOUTS = 2;

  private final Tester tester;
  private final Subject subject;
  private final Invocation invocation;
  private final List<TestBoard> boards;
  private final List<CompletableFuture<Run>> runs = new ArrayList<>();

  /** The places of the boards that timed out. Guarded by this exam's lock. */
  private final List<Integer> timeouts = new ArrayList<>();

  /** Starts the runs. The boards are in order of depth. */
  RunSeries(
      Tester tester,
      Subject subject,
      Invocation invocation,
      List<TestBoard> boards,
      Executor threads) {
    this.tester = tester;
    this.subject = subject;
    this.invocation = invocation;
    this.boards = boards;
    for (int i = 0; i < boards.size(); i++) {
      int place = i;
      runs.add(CompletableFuture.supplyAsync(() -> run(place), threads));
    }
  }

  private Run run(int place) {
    TestBoard board = boards.get(place);
    if (isGivenUp(place)) {
      return Run.unrun(board);
    }
    Run run = tester.run(invocation, subject, board, false);
    return run.timedOut() ? confirm(run, place) : run;
  }

  /** A busy machine may be to blame, until one timeout has recurred with nothing else running. */
  private synchronized Run confirm(Run timedOut, int place) {
    Run run =
        timeouts.isEmpty() ? tester.run(invocation, subject, timedOut.board(), true) : timedOut;
    if (run.timedOut()) {
      timeouts.add(place);
    }
    return run;
  }

  private synchronized boolean isGivenUp(int place) {
    return timeouts.stream().filter(earlier -> earlier < place).count() >= MOST_TIMEOUTS;
  }

  /** Waits for the runs. One that began before an earlier timeout was known counts as unrun too. */
  AlgorithmGrade marks() {
    List<Run> ended = new ArrayList<>();
    for (int place = 0; place < runs.size(); place++) {
      Run run = runs.get(place).join();
      ended.add(isGivenUp(place) ? Run.unrun(run.board()) : run);
    }
    return new AlgorithmGrade(subject, invocation, ended);
  }
}
